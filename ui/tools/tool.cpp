#include "ui/tools/tool.h"
#include "ui/objects/object_kind.h"
#include "ui/text/language.h"
#include "ui/tools/tape_tool.h"
#include "ui/worker/controller.h"

namespace carom::ui {
namespace {

class EraseStroke final : public Stroke {
public:
    explicit EraseStroke(const Press& press)
        : Stroke(press), values_(press.values), swept_(press.pointer.at) {
        sweep();
    }

    void tick() override { sweep(); }

private:
    /// Along the whole way since the last call, so that a quick hand misses nothing.
    void sweep() {
        const double radius = values_.brush * now_.pixel;
        const Vec2 way = now_.at - swept_;
        const int dabs = 1 + static_cast<int>(length(way) / radius);
        for (int dab = 1; dab <= dabs; ++dab) {
            const Vec2 centre = swept_ + way * (static_cast<double>(dab) / dabs);
            if (objectAt(world(), centre, radius))
                edit(balls::Erase{centre, radius}, QObject::tr("Erase"));
        }
        swept_ = now_.at;
    }

    const ToolValues& values_; ///< the brush may change size on the way
    Vec2 swept_;
};

std::vector<Tool> gatherTools() {
    std::vector<Tool> all{
        {20,
         "moveTool",
         "tool-move",
         phrase("Select"),
         phrase("Select and Throw"),
         Qt::Key_S,
         phrase("Click an object for its values, or drag it."),
         {Tool::Setting::Snap},
         grabHit,
         Qt::ArrowCursor},
        {100,
         "eraseTool",
         "tool-erase",
         phrase("Erase"),
         phrase("Erase"),
         Qt::Key_E,
         phrase("The right button erases with any tool. The wheel sizes the brush."),
         {Tool::Setting::Brush},
         beginStroke<EraseStroke>},
        tapeTool(),
    };
    for (const ObjectKind* kind : objectKinds())
        std::ranges::move(kind->tools(), std::back_inserter(all));
    std::ranges::sort(all, {}, &Tool::place);
    return all;
}

} // namespace

std::span<const Tool> sandboxTools() {
    static const std::vector<Tool> all = gatherTools();
    return all;
}

const Tool& eraser() {
    return *std::ranges::find(sandboxTools(), &beginStroke<EraseStroke>, &Tool::begin);
}

std::unique_ptr<Stroke> grabHit(const Press& press) {
    if (press.hit)
        return kindOf(*press.hit).grab(press, press.hit->id);
    press.controller.select(std::nullopt);
    return nullptr;
}

} // namespace carom::ui
