#include "ui/tools/body_dialog.h"

#include "ui/forms/entry_dialog.h"
#include "ui/worker/controller.h"

namespace carom::ui {
namespace {

/// None unless the user accepted other values.
std::optional<balls::Edit> askAboutBall(QWidget* parent, const balls::Ball& ball) {
    Scene scene = Scene::of(Experiment::Balls);
    scene.balls().balls = {{balls::Point::of(ball.position),
                            balls::Point::of(ball.velocity),
                            ball.radius,
                            ball.mass,
                            {},
                            ball.fixed}};
    if (!editEntry(parent, scene, "ball", 0,
                   QString(ball.fixed ? "Peg %1" : "Ball %1").arg(ball.id)))
        return std::nullopt;
    const balls::BallSetup& typed = scene.balls().balls.front();
    const balls::Ball changed{typed.position.value(),
                              typed.velocity.value(),
                              typed.radius.value(),
                              typed.mass.value(),
                              ball.id,
                              typed.fixed};
    return changed == ball ? std::nullopt : std::optional<balls::Edit>(balls::SetBall{changed});
}

std::optional<balls::Edit> askAboutWall(QWidget* parent, const balls::Wall& wall) {
    Scene scene = Scene::of(Experiment::Balls);
    scene.balls().walls = {{balls::Point::of(wall.from), balls::Point::of(wall.to)}};
    if (!editEntry(parent, scene, "wall", 0, QString("Wall %1").arg(wall.id)))
        return std::nullopt;
    const balls::WallSetup& typed = scene.balls().walls.front();
    const balls::Wall changed{typed.from.value(), typed.to.value(), wall.id};
    return changed == wall ? std::nullopt : std::optional<balls::Edit>(balls::SetWall{changed});
}

} // namespace

void editBody(QWidget* parent, Controller& controller, const Pick& body) {
    const auto world = std::get<1>(controller.view()->frame.state);
    const bool wasPlaying = controller.activity() == Controller::Activity::Playing;
    controller.pause();
    std::optional<balls::Edit> edit;
    if (const balls::Ball* ball = body.ball ? world->find(*body.ball) : nullptr)
        edit = askAboutBall(parent, *ball);
    else if (const balls::Wall* wall = body.wall ? world->walls.find(*body.wall) : nullptr)
        edit = askAboutWall(parent, *wall);
    if (edit)
        controller.edit(*edit, body.ball ? "Edit a Ball" : "Edit a Wall");
    if (wasPlaying)
        controller.play();
}

} // namespace carom::ui
