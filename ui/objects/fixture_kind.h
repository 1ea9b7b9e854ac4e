#pragma once

#include "core/balls/geometry.h"
#include "core/balls/spelling.h"
#include "ui/objects/object_kind.h"
#include "ui/text/plain_words.h"

namespace carom::ui {

/// What follows from a kind's row in `balls::fixtureLists`.
template <template <class> class ObjectOf>
class FixtureKind : public ObjectKind {
public:
    using Object = ObjectOf<balls::Computed>;

    [[nodiscard]] std::string_view key() const final { return list.key; }

    [[nodiscard]] bool exists(const balls::World& world, Id id) const final {
        return (world.*list.inWorld).find(id) != nullptr;
    }
    [[nodiscard]] std::optional<Id> nearest(const balls::World& world, Vec2 point,
                                            double reach) const final {
        return nearestWithin(world.*list.inWorld, reach, [&](const Object& object) {
            return balls::distanceTo(object, point, world);
        });
    }
    [[nodiscard]] balls::Edit removal(Id id) const final {
        return balls::RemoveFixture<Object>{id};
    }
    [[nodiscard]] Id nextId(const balls::World& world) const final {
        return (world.*list.inWorld).nextId;
    }

    [[nodiscard]] QString name(const balls::World& /*world*/, Id id) const override {
        return entryLabel(section()) + ' ' + QString::number(id);
    }
    void loadProperties(const balls::World& world, Id id, balls::Setup& form) const final {
        auto& entries = form.*list.inSetup;
        entries.resize(1);
        entries.front() = spelt(*(world.*list.inWorld).find(id), entries.front());
    }
    [[nodiscard]] balls::Edit storeProperties(const balls::Setup& form, Id id,
                                              std::string_view /*key*/) const override {
        return balls::SetFixture<Object>{computed((form.*list.inSetup).front(), id)};
    }

private:
    static constexpr auto list = std::get<balls::FixtureList<ObjectOf>>(balls::fixtureLists);
};

} // namespace carom::ui
