#include "core/balls/piston/piston_checks.h"

#include "core/balls/allowed.h"
#include "core/balls/piston/axial_motion.h"
#include "core/model/error.h"
#include "core/model/limits.h"

#include <fmt/format.h>

namespace carom::balls {
namespace {

void checkExclusions(const Piston& piston, const std::string& key) {
    for (const auto& [name, given] : {std::pair("stop", piston.stop.has_value()),
                                      std::pair("amplitude", piston.amplitude != 0)})
        if (piston.mass && given)
            throw InputError(say("{0}.mass and {0}.{1} exclude each other: a piston with a "
                                 "mass is free, and only a driven one takes {1}",
                                 key, name),
                             fmt::format("{}.{}", key, name));
    if (piston.mass && piston.frequency != 0)
        throw InputError(say("{0}.mass and {0}.frequency exclude each other: a piston with "
                             "a mass is free, and only a driven one swings",
                             key),
                         key + ".frequency");
    if (!piston.mass && piston.load != 0)
        throw InputError(say("{0}.load needs {0}.mass: a piston with no mass is driven, "
                             "and no force moves it",
                             key),
                         key + ".load");
}

} // namespace

void checkPiston(const Piston& piston, const Box& box, const std::string& key) {
    if (box.edges != Edges::Walls)
        throw InputError(say(R"({} spans a box with sides, so box.edges must be "walls")", key),
                         key + ".position");
    checkExclusions(piston, key);
    checkRange(piston.mass.value_or(1), allowedMass, key, "mass");
    checkRange(std::abs(piston.velocity), allowedSpeed, key, "velocity",
               phrase("the magnitude of {}"));
    checkRange(std::abs(piston.load) / piston.mass.value_or(1), allowedGravity, key, "load",
               phrase("the acceleration by {}"));
    checkRange(piston.amplitude, {0, allowedLength.most, " m"}, key, "amplitude");
    checkRange(piston.frequency, {0, 1 / limits::shortestStep, " Hz"}, key, "frequency");
    checkRange(piston.amplitude * AxialMotion::of(piston, {}).angularFrequency(), allowedSpeed, key,
               "frequency", phrase("the peak speed at {}"));
    checkRange(piston.phase, allowedArcAngle, key, "phase");

    const double size = componentOf(box.size(), piston.axis);
    const auto refuse = [&](std::string_view name, double value, const Text& fault) {
        return InputError(say("{}.{} is {} m, {}, which spans 0 to {} m "
                              "along {}",
                              key, name, value, fault, size, piston.axis == Axis::X ? "x" : "y"),
                          fmt::format("{}.{}", key, name));
    };
    if (!isInside(box, piston))
        throw refuse("position", piston.position, say("which is outside the box"));
    if (piston.stop && !(0 <= *piston.stop && *piston.stop <= size))
        throw refuse("stop", *piston.stop, say("which is outside the box"));
    if (piston.velocity == 0 && piston.frequency != 0 &&
        piston.amplitude > std::min(piston.position, size - piston.position))
        throw refuse("amplitude", piston.amplitude, say("so it would swing outside the box"));
}

bool isInside(const Box& box, const Piston& piston) {
    const double size = componentOf(box.size(), piston.axis);
    const double rounding = gapNoise({size, 0}, piston.amplitude);
    return box.edges == Edges::Walls && -rounding <= placeOf(piston) &&
           placeOf(piston) <= size + rounding;
}

double distanceTo(const Piston& piston, Vec2 point, const World& /*world*/) {
    return std::abs(componentOf(point, piston.axis) - placeOf(piston));
}

} // namespace carom::balls
