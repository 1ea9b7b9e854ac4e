#include "core/blocks/setup.h"

#include "core/blocks/formula.h"
#include "core/blocks/magnitudes.h"
#include "core/model/error.h"
#include "core/model/limits.h"
#include "core/model/user_text.h"

#include <fmt/format.h>

#include <cmath>

namespace carom::blocks {
namespace {

void checkPlacement(const Setup& setup) {
    const Rational left = setup.small.position.exact();
    if (setup.wall && left < 0)
        throw InputError(say("the small block is inside the wall: small.position is {}, "
                             "and must be at least 0",
                             inQuotes(setup.small.position.spelling())),
                         "small.position");
    const Rational right = left + setup.small.width.exact();
    if (setup.big.position.exact() < right)
        throw InputError(say("the blocks overlap: big.position is {}, and must be at least "
                             "{}, where the small block ends",
                             inQuotes(setup.big.position.spelling()), decimalText(right, 17)),
                         "big.position");
}

[[noreturn]] void refuseRange(const Text& what, Precision precision, std::string key) {
    throw InputError(say("{} is outside the range of {} precision; the exact engine takes "
                         "any size",
                         what, precision == Precision::Float ? "float" : "double"),
                     std::move(key));
}

void checkFits(const Number& number, Precision precision, const std::string& key) {
    if (!(precision == Precision::Float ? number.fitsFloat() : number.fitsDouble()))
        refuseRange(fmt::format("{} = {}", key, inQuotes(number.spelling())), precision, key);
}

void checkValuesFit(const Setup& setup, const Settings& settings) {
    const Precision precision = settings.precision;
    for (const auto& [name, block] :
         {std::pair("small", &setup.small), std::pair("big", &setup.big)}) {
        checkFits(block->mass, precision, fmt::format("{}.mass", name));
        checkFits(block->position, precision, fmt::format("{}.position", name));
        checkFits(block->width, precision, fmt::format("{}.width", name));
        checkFits(block->velocity, precision, fmt::format("{}.velocity", name));
    }
    checkFits(settings.restitution.bodies, precision, "restitution.bodies");
    checkFits(settings.restitution.walls, precision, "restitution.walls");
    if (settings.engine == EngineKind::Naive) {
        checkFits(settings.naive.dt, precision, "naive.dt");
        checkFits(settings.naive.pushExtra, precision, "naive.push_extra");
    }
}

void checkMotionFits(const CollisionSequence& sequence, Precision precision) {
    // Powers of ten that leave room for sums and long flights. Energies are always doubles, and
    // are made from squared speeds.
    const double largest = precision == Precision::Float ? 32 : 290;
    const double largestSpeed = precision == Precision::Float ? 32 : 145;
    const double largestEnergy = 300;
    const Magnitudes size(sequence);
    if (std::abs(size.energy) > largestEnergy)
        refuseRange(say("the blocks' energy"), precision, "big.mass");
    if (std::abs(size.smallSpeed) > largestSpeed)
        refuseRange(say("the speed that the small block can reach"), precision, "big.velocity");
    if (size.length > largest)
        refuseRange(say("the length of the track"), precision, "big.position");
    if (std::abs(size.time) > largest)
        refuseRange(say("the time to the first collision"), precision, "big.velocity");
}

void checkCountLength(const CollisionSequence& sequence) {
    if (Magnitudes(sequence).count + 1 < limits::digits) // even half a turn is within the limit
        return;
    const double digits = logOfCount(sequence);
    if (digits >= limits::digits)
        throw InputError(say("the count of these blocks would have {:.0f} digits, past the "
                             "limit of 100,000 digits",
                             std::floor(digits) + 1),
                         "big.mass");
}

void checkEventCount(const CollisionSequence& sequence) {
    const double count = sequence.endless ? 0 : roughCount(sequence);
    if (count > static_cast<double>(limits::blockEventCollisions))
        throw InputError(say("these blocks collide about {:.0e} times, past the event "
                             "engine's limit of 10^11; use the exact engine",
                             count),
                         "big.mass");
}

} // namespace

void validate(const Setup& setup, const Settings& settings) {
    if (settings.engine == EngineKind::Step)
        throw InputError(
            say("the step engine is for balls; blocks take auto, exact, event or naive"), "engine");
    checkPlacement(setup);
    const CollisionSequence sequence(setup, settings.restitution);
    if (settings.engine == EngineKind::Auto || settings.engine == EngineKind::Exact) {
        checkCountLength(sequence);
        return;
    }
    checkValuesFit(setup, settings);
    if (settings.engine == EngineKind::Event)
        checkEventCount(sequence);
    checkMotionFits(sequence, settings.precision);
}

} // namespace carom::blocks
