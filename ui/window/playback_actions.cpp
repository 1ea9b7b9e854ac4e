#include "ui/window/playback_actions.h"

#include "ui/sound/clacker.h"
#include "ui/theme/icons.h"
#include "ui/window/actions.h"
#include "ui/window/go_to_dialog.h"
#include "ui/window/speed_steps.h"
#include "ui/worker/controller.h"

#include <QSettings>
#include <QWidget>

namespace carom::ui {
namespace {

void setSpeedStep(Controller& controller, int step) {
    controller.setPace({speeds::speedAt(std::clamp(step, speeds::slowest, speeds::fastest)),
                        controller.pace().followAction});
}

QAction* addPlay(QWidget& window, Controller& controller) {
    QAction* play = addCommand(window, {"play", QObject::tr("&Play"), Qt::Key_Space, "play"},
                               [&controller] { controller.togglePlay(); });
    play->setAutoRepeat(false);
    play->setToolTip(QObject::tr("Play or pause (Space)"));
    QObject::connect(&controller, &Controller::activityChanged, play, [play, &controller] {
        const bool paused = controller.activity() == Controller::Activity::Paused;
        play->setText(paused ? QObject::tr("&Play") : QObject::tr("&Pause"));
        play->setIcon(themedIcon(paused ? "play" : "pause"));
    });
    return play;
}

QAction* addFollowAction(QWidget& window, Controller& controller) {
    QAction* follow = addSwitch(
        window,
        {"followAction", QObject::tr("Follow the &Action"), Qt::CTRL | Qt::Key_F, "slow-motion"},
        controller.pace().followAction,
        [&controller](bool on) { controller.setPace({controller.pace().speed, on}); });
    follow->setToolTip(QObject::tr("Follow the action: slow down where collisions crowd (Ctrl+F)"));
    const auto refresh = [follow, &controller] {
        follow->setChecked(controller.pace().followAction);
        follow->setEnabled(controller.document().scene().description().comesToAnEnd);
    };
    QObject::connect(&controller, &Controller::paceChanged, follow, refresh);
    QObject::connect(&controller, &Controller::sceneStarted, follow, refresh);
    return follow;
}

QAction* addMute(QWidget& window, Controller& controller) {
    auto* clacker = new Clacker(controller, &window);
    QAction* mute = addSwitch(window, {"mute", QObject::tr("&Mute"), Qt::Key_M, "sound"}, false,
                              [](bool on) { QSettings().setValue("muted", on); });
    QObject::connect(mute, &QAction::toggled, clacker, [mute, clacker](bool on) {
        clacker->setMuted(on);
        mute->setIcon(themedIcon(on ? "mute" : "sound"));
    });
    mute->setChecked(QSettings().value("muted").toBool());
    return mute;
}

} // namespace

PlaybackActions::PlaybackActions(QWidget& window, Controller& controller)
    : play(addPlay(window, controller)), followAction(addFollowAction(window, controller)),
      mute(addMute(window, controller)) {
    const auto tr = [](const char* text) { return QObject::tr(text); };
    restart = addCommand(window, {"restart", tr("&Restart"), Qt::Key_Home, "restart"},
                         [&controller] { controller.restart(); });
    runToEnd = addCommand(window, {"runToEnd", tr("Run to the &End"), Qt::Key_End, "run-to-end"},
                          [&controller] { controller.runToEnd(); });
    previousCollision = addCommand(
        window,
        {"previousCollision", tr("Pre&vious Collision"), Qt::Key_Comma, "previous-collision"},
        [&controller] { controller.previousCollision(); });
    nextCollision = addCommand(
        window, {"nextCollision", tr("&Next Collision"), Qt::Key_Period, "next-collision"},
        [&controller] { controller.nextCollision(); });
    previousFrame = addCommand(
        window,
        {"previousFrame", tr("One Frame &Back"), Qt::CTRL | Qt::Key_Comma, "previous-frame"},
        [&controller] { controller.stepFrames(-1); });
    nextFrame = addCommand(
        window, {"nextFrame", tr("One Frame &On"), Qt::CTRL | Qt::Key_Period, "next-frame"},
        [&controller] { controller.stepFrames(1); });
    goToCollision =
        addCommand(window, {"goToCollision", tr("&Go to Collision…"), Qt::CTRL | Qt::Key_G},
                   [&] { askWhereToGo(&window, controller, TimelineAxis::Collisions); });
    goToTime =
        addCommand(window, {"goToTime", tr("Go to &Time…"), Qt::CTRL | Qt::SHIFT | Qt::Key_G},
                   [&] { askWhereToGo(&window, controller, TimelineAxis::Time); });

    const auto shiftSpeed = [&controller](int steps) {
        return [&controller, steps] {
            setSpeedStep(controller, speeds::stepOf(controller.pace().speed) + steps);
        };
    };
    slower = addCommand(window, {"slower", tr("&Slower"), Qt::Key_BracketLeft}, shiftSpeed(-1));
    faster = addCommand(window, {"faster", tr("&Faster"), Qt::Key_BracketRight}, shiftSpeed(1));
    realTime = addCommand(window, {"realTime", tr("Rea&l Time"), Qt::CTRL | Qt::Key_1},
                          [&controller] { setSpeedStep(controller, 0); });
}

} // namespace carom::ui
