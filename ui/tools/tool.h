#pragma once

#include "ui/tools/stroke.h"

#include <span>

namespace carom::ui {

/// Something that the left button can do in the sandbox.
struct Tool {
    enum class Setting { Radius, Mass, Velocity, Count, Speed, Snap, Brush, LinkKind };

    int place; ///< in the strip, rising from the left
    const char* name;
    const char* icon;
    const char* word; ///< under its icon
    const char* text;
    Qt::Key key;
    const char* hint;
    std::vector<Setting> settings;
    /// Null from it means that the tool has nothing to do there.
    std::unique_ptr<Stroke> (*begin)(const Press&);
    Qt::CursorShape cursor = Qt::CrossCursor;
    std::string_view neededOverlay = {};
    /// The object with a handle of this tool at the press. It counts as hit before any other.
    std::optional<ObjectRef> (*handleAt)(const Press&) = nullptr;
};

/// Those of each kind of object, and those that serve every kind, by place.
std::span<const Tool> sandboxTools();
const Tool& eraser();

/// For Tool::begin: drags the object that was hit, or with none clears the selection.
std::unique_ptr<Stroke> grabHit(const Press& press);

template <class ItsStroke>
std::unique_ptr<Stroke> beginStroke(const Press& press) {
    return std::make_unique<ItsStroke>(press);
}

} // namespace carom::ui
