#pragma once

#include "core/balls/edit.h"
#include "core/scene/parameter.h"
#include "ui/balls/sandbox_canvas.h"
#include "ui/tools/tool.h"

#include <span>

namespace carom::ui {

/// An end of a wall or an arc, to which others snap.
struct ObjectEnd {
    ObjectRef object;
    Vec2 at;
    Vec2 onward; ///< the direction in which the object would go on
};

/// Puts an object of another kind in an object's place.
struct Conversion {
    QString text; ///< of its button and its undo step
    balls::Edit addition;
    ObjectRef added;
};

struct View;

/// All that the window knows of one kind of the sandbox's objects: its tools, its drawing, its hit
/// test and its properties. An `id` is of an object that exists.
class ObjectKind {
public:
    using Id = balls::ObjectId;

    virtual ~ObjectKind() = default;

    /// Of its list in a scene, and of an ObjectRef.
    [[nodiscard]] virtual std::string_view key() const = 0;
    /// Of the undo step: "Remove a Wall".
    [[nodiscard]] virtual QString removalName() const = 0;
    [[nodiscard]] virtual std::vector<Tool> tools() const = 0;

    /// Draws all of this kind.
    virtual void paint(const SandboxCanvas& canvas) const = 0;
    virtual void paintSelected(const SandboxCanvas& /*canvas*/, Id /*id*/) const {}

    [[nodiscard]] virtual bool exists(const balls::World& world, Id id) const = 0;
    /// The nearest to a point, if it is within `reach` metres.
    [[nodiscard]] virtual std::optional<Id> nearest(const balls::World& world, Vec2 point,
                                                    double reach) const = 0;
    [[nodiscard]] virtual std::vector<ObjectEnd> ends(const balls::World& /*world*/) const {
        return {};
    }
    /// The one with a handle under the pointer. It counts as hit before any other object.
    [[nodiscard]] virtual std::optional<Id> handleAt(const balls::World& /*world*/,
                                                     const Pointer& /*pointer*/) const {
        return std::nullopt;
    }
    /// What a drag does that starts on the object.
    [[nodiscard]] virtual std::unique_ptr<Stroke> grab(const Press& press, Id id) const = 0;
    [[nodiscard]] virtual balls::Edit removal(Id id) const = 0;
    /// The edit that adds a copy of that entry of a list, which gets nextId().
    [[nodiscard]] virtual balls::Edit addition(const balls::World& world, const balls::Setup& from,
                                               std::size_t index) const = 0;
    [[nodiscard]] virtual Id nextId(const balls::World& world) const = 0;

    /// What its properties offer to make of it.
    [[nodiscard]] virtual std::optional<Conversion> conversion(const View& /*view*/,
                                                               Id /*id*/) const {
        return std::nullopt;
    }

    /// "Peg 3".
    [[nodiscard]] virtual QString name(const balls::World& world, Id id) const = 0;
    /// What the run measures on it, such as "Tension 9.81 N"; empty for nothing.
    [[nodiscard]] virtual QString reading(const balls::World& /*world*/, Id /*id*/,
                                          const Secrets& /*secrets*/) const {
        return {};
    }
    /// The rows of its properties: those of its list in a scene, and any that follow from them.
    [[nodiscard]] virtual const Section& section() const;
    /// Whether that row means anything for the object in `form`.
    [[nodiscard]] virtual bool shows(const balls::Setup& /*form*/, std::string_view /*key*/) const {
        return true;
    }
    /// Makes the object entry 0 of its list in `form`. A value that is there keeps its spelling.
    virtual void loadProperties(const balls::World& world, Id id, balls::Setup& form) const = 0;
    /// The edit that gives it the values of that entry, in which the row `key` has changed.
    [[nodiscard]] virtual balls::Edit storeProperties(const balls::Setup& form, Id id,
                                                      std::string_view key) const = 0;

protected:
    /// For nearest(): of those within reach, the last that is as near as any.
    static std::optional<Id> nearestWithin(const auto& objects, double reach, auto distanceTo) {
        std::optional<Id> found;
        for (const auto& object : objects)
            if (const double distance = distanceTo(object); distance <= reach) {
                reach = distance;
                found = object.id;
            }
        return found;
    }
};

/// In the order in which they are drawn, and looked for under the pointer.
std::span<const ObjectKind* const> objectKinds();
const ObjectKind& kindOf(const ObjectRef& object);
/// The nearest object of the first kind that has one within `reach` metres.
std::optional<ObjectRef> objectAt(const balls::World& world, Vec2 point, double reach);
std::vector<ObjectEnd> objectEnds(const balls::World& world);

const ObjectKind& ballKind();
const ObjectKind& wallKind();
const ObjectKind& arcKind();
const ObjectKind& linkKind();
const ObjectKind& pistonKind();

} // namespace carom::ui
