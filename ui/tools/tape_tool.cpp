#include "ui/tools/tape_tool.h"

#include "ui/balls/balls_drawing.h"
#include "ui/text/language.h"

namespace carom::ui {
namespace {

/// Pixels from which the tape's end jumps to a point, or can be picked up.
constexpr double tapeReach = 10;

class TapeStroke final : public Stroke {
public:
    explicit TapeStroke(const Press& press) : Stroke(press), drawing_(press.drawing) {
        const auto pressed = [this](const Tape::End& end) {
            return length(end.at - press_.at) < tapeReach * press_.pixel;
        };
        const std::optional<Tape>& lying = drawing_.tape();
        if (lying && (pressed(lying->from) || pressed(lying->to))) {
            tape_ = *lying;
            moved_ = pressed(lying->to) ? &Tape::to : &Tape::from;
        } else {
            tape_.from = endAt(press_);
        }
        drawing_.layTape(std::nullopt);
    }

    void move(const Pointer& pointer) override {
        Stroke::move(pointer);
        tape_.*moved_ = endAt(pointer);
        if (dragged_)
            drawing_.layTape(tape_);
    }

private:
    [[nodiscard]] Tape::End endAt(const Pointer& pointer) const {
        const std::optional<Vec2> point = drawing_.pointNear(pointer.at, tapeReach * pointer.pixel);
        return {point.value_or(pointer.at), point.has_value()};
    }

    BallsDrawing& drawing_;
    Tape tape_;
    Tape::End Tape::* moved_ = &Tape::to;
};

} // namespace

Tool tapeTool() {
    return {90,
            "tapeTool",
            "tool-tape",
            phrase("Tape"),
            phrase("Measure with the Tape"),
            Qt::Key_R,
            phrase("Drag between two points. A click clears it."),
            {},
            beginStroke<TapeStroke>};
}

} // namespace carom::ui
