#pragma once

#include "core/balls/edit.h"
#include "core/balls/engines.h"
#include "core/scene/scene.h"

#include <QTest>

#include <cmath>
#include <string>
#include <vector>

/// Fails, showing both values, unless they agree within the tolerance.
#define COMPARE_WITHIN(actual, expected, tolerance)                                                \
    do {                                                                                           \
        const double actualValue = (actual);                                                       \
        const double expectedValue = (expected);                                                   \
        QVERIFY2(std::abs(actualValue - expectedValue) <= (tolerance),                             \
                 qPrintable(QString("%1 is %2, not %3")                                            \
                                .arg(#actual)                                                      \
                                .arg(actualValue, 0, 'g', 17)                                      \
                                .arg(expectedValue, 0, 'g', 17)));                                 \
    } while (false)

namespace carom::test {

/// A scene of balls from the lines of TOML that follow `experiment`.
Scene sandboxScene(const std::string& toml, const std::vector<std::string>& overrides = {});
/// The message with which such a scene is refused.
QString refusalOf(const std::string& toml);
/// A file of resources/presets.
Scene sandboxPreset(const std::string& name, const std::vector<std::string>& overrides = {});

/// A scene's engine, with the rows that it has given so far.
struct SandboxRun {
    explicit SandboxRun(const Scene& scene);

    balls::World at(double time);
    void edit(const balls::Edit& edit);
    [[nodiscard]] const BallCollision& row(std::size_t index) const;
    [[nodiscard]] std::string engineName() const { return std::string(engine->status().engine); }

    std::unique_ptr<balls::BallEngine> engine;
    CollisionRows rows;
};

double rmsSpeed(const balls::World& world);

/// Whether a run gives the same rows and end when it is made in one go, and when it is cut into
/// tiny slices, looked at on the way, stopped at collisions and continued by copies.
bool isSameHoweverSliced(const Scene& scene, double until);

} // namespace carom::test
