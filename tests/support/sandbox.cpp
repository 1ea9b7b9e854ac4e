#include "tests/support/sandbox.h"

#include "core/io/scene_file.h"
#include "core/model/error.h"
#include "core/scene/schedule.h"
#include "tests/support/scenes.h"

#include <fstream>
#include <sstream>

namespace carom::test {

Scene sandboxScene(const std::string& toml, const std::vector<std::string>& overrides) {
    return readScene("experiment = 'balls'\n" + toml, "test", overrides);
}

QString refusalOf(const std::string& toml) {
    try {
        sandboxScene(toml);
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

Scene sandboxPreset(const std::string& name, const std::vector<std::string>& overrides) {
    std::ostringstream text;
    text << std::ifstream(CAROM_SOURCE_DIR "/resources/presets/" + name + ".toml").rdbuf();
    return readScene(text.str(), name, overrides);
}

SandboxRun::SandboxRun(const Scene& scene)
    : engine(withSchedule(makeEngine(scene.balls(), scene.settings), scene)) {}

balls::World SandboxRun::at(double time) {
    advanceFully(*engine, Goal::atTime(time), &rows);
    return engine->world();
}

void SandboxRun::edit(const balls::Edit& edit) {
    engine->load(edited(engine->world(), edit));
}

const BallCollision& SandboxRun::row(std::size_t index) const {
    return std::get<BallCollision>(rows.at(index));
}

double rmsSpeed(const balls::World& world) {
    double sum = 0;
    for (const balls::Ball& ball : world.balls)
        sum += dot(ball.velocity, ball.velocity);
    return std::sqrt(sum / static_cast<double>(world.balls.size()));
}

bool isSameHoweverSliced(const Scene& scene, double until) {
    SandboxRun whole(scene);
    const balls::World end = whole.at(until);

    SandboxRun cut(scene);
    SandboxRun follower(scene);
    constexpr int looks = 97;
    for (int look = 1; look <= looks; ++look) {
        const Rational time = look == looks ? until : until * look / looks;
        advanceFully(*cut.engine, {time, Integer(cut.engine->place().collisions + 1)}, &cut.rows);
        advanceFully(*follower.engine, Goal::at(cut.engine->place()));
        if (follower.engine->world() != cut.engine->world())
            return false;
        cut.engine.reset(static_cast<balls::BallEngine*>(cut.engine->clone().release()));
        while (cut.engine->advance(Goal::atTime(time), {.work = 1, .rows = &cut.rows}) ==
               Stop::Budget) {
        }
    }
    return cut.rows == whole.rows && cut.engine->world() == end;
}

} // namespace carom::test
