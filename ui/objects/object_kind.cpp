#include "ui/objects/object_kind.h"

namespace carom::ui {

const Section& ObjectKind::section() const {
    return *std::ranges::find(sections(Experiment::Balls), key(), &Section::key);
}

std::span<const ObjectKind* const> objectKinds() {
    static const std::array all{&ballKind(), &wallKind()};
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

} // namespace carom::ui
