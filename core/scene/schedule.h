#pragma once

#include "core/balls/ball_engine.h"
#include "core/scene/parameter.h"

/// A sandbox scene's `[[change]]` tables.
namespace carom {

/// Whether the key can change while a run goes on.
bool isLive(const Address& address);

/// Throws InputError for a change whose key is unknown or cannot change live, or whose value would
/// be refused.
void checkSchedule(const Scene& scene);

/// The engine, made to carry out the scene's changes. Each comes before the collisions at its time.
std::unique_ptr<balls::BallEngine> withSchedule(std::unique_ptr<balls::BallEngine> engine,
                                                const Scene& scene);

} // namespace carom
