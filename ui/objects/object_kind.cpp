#include "ui/objects/object_kind.h"

namespace carom::ui {

const Section& ObjectKind::section() const {
    return *std::ranges::find(sections(Experiment::Balls), key(), &Section::key);
}

std::span<const ObjectKind* const> objectKinds() {
    static const std::array all{&ballKind(), &wallKind(), &arcKind(), &pistonKind(), &linkKind()};
    return all;
}

const ObjectKind& kindOf(const ObjectRef& object) {
    return **std::ranges::find(objectKinds(), object.kind, &ObjectKind::key);
}

std::optional<ObjectRef> objectAt(const balls::World& world, Vec2 point, double reach) {
    for (const ObjectKind* kind : objectKinds())
        if (const auto id = kind->nearest(world, point, reach))
            return ObjectRef{kind->key(), *id};
    return std::nullopt;
}

std::vector<ObjectEnd> objectEnds(const balls::World& world) {
    std::vector<ObjectEnd> all;
    for (const ObjectKind* kind : objectKinds())
        std::ranges::copy(kind->ends(world), std::back_inserter(all));
    return all;
}

} // namespace carom::ui
