#pragma once

#include "tests/support/sandbox.h"

#include <QTest>
#include <fmt/format.h>

#include <numbers>

/// What the tests of heat and of pistons share.
namespace carom::test::gases {

inline const std::string gravity = "[forces]\ngravity = [0, -9.81]\n";

/// Balls of mass 1 at T = 1 that cover that share of a box 10 m square.
inline std::string gas(int count, double fraction, std::string_view more = "") {
    return fmt::format("[[fill]]\ncount = {}\nradius = {}\ntemperature = 1\n{}\n", count,
                       std::sqrt(fraction * 100 / (std::numbers::pi * count)), more);
}

inline std::string ballAt(double x, double y, double vx, double vy) {
    return fmt::format("[[ball]]\nposition = [{}, {}]\nvelocity = [{}, {}]\n", x, y, vx, vy);
}

inline Scene under(const QString& engine, const std::string& toml) {
    return sandboxScene(toml, {"engine=" + engine.toStdString()});
}

/// Of 400 looks between two times.
inline double meanOf(SandboxRun& run, double from, double to, auto read) {
    constexpr int looks = 400;
    double sum = 0;
    for (int look = 1; look <= looks; ++look) {
        run.rows.clear();
        sum += read(run.at(from + (to - from) * look / looks));
    }
    return sum / looks;
}

inline double channel(const SandboxRun& run, std::string_view key) {
    const std::vector<Channel> channels = run.engine->channels();
    return run.engine->readings(0).at(static_cast<std::size_t>(
        std::ranges::find(channels, key, &Channel::key) - channels.begin()));
}

inline void addEngines() {
    QTest::addColumn<QString>("engine");
    QTest::newRow("event") << "event";
    QTest::newRow("step") << "step";
}

} // namespace carom::test::gases
