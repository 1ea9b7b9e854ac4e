#pragma once

#include "core/balls/world.h"
#include "ui/worker/object_ref.h"

/// A link cannot be copied without its balls, which have other numbers in the copy.
namespace carom::ui {

/// The object and what is copied with it. A ball takes the links to its anchors. A link takes
/// everything that is joined to it.
std::vector<ObjectRef> copiedWith(const ObjectRef& object, const balls::World& world);

/// The balls and links among those objects, with the balls numbered from 0.
balls::Setup linkedCopy(const std::vector<ObjectRef>& objects, const balls::World& world);

/// Shifts the copy's balls and anchors as one, to where the world has room for them. Throws
/// InputError if it has none, or if a link's ball is not in the copy.
void placeLinkedCopy(balls::Setup& copy, const balls::World& world);

} // namespace carom::ui
