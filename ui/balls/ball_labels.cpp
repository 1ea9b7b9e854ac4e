#include "ui/balls/ball_labels.h"

#include "ui/text/labels.h"
#include "ui/text/value_text.h"

#include <QFontMetricsF>

namespace carom::ui {
namespace {

/// More would hide the balls.
constexpr std::size_t mostBallLabels = 8;

std::vector<const balls::Ball*> ballsToLabel(const SandboxCanvas& canvas) {
    std::vector<const balls::Ball*> few;
    std::vector<const balls::Ball*> named;
    for (const LikeBalls like : canvas.crowd) {
        const balls::Ball& ball = like.front();
        for (std::size_t index = 0;
             !ball.fixed && index < like.size() && few.size() <= mostBallLabels; ++index)
            few.push_back(&like[index]);
        if (named.size() < mostBallLabels && !ball.name.empty() &&
            std::ranges::find(named, ball.name, &balls::Ball::name) == named.end())
            named.push_back(&ball);
    }
    if (few.size() <= mostBallLabels) {
        std::ranges::copy_if(named, std::back_inserter(few), &balls::Ball::fixed);
        return few;
    }
    const balls::Ball* followed = canvas.world.find(canvas.followed);
    if (followed != nullptr && std::ranges::count(named, followed) == 0)
        named.insert(named.begin(), followed);
    canvas.captions << QObject::tr("Select a ball to label it");
    return named;
}

} // namespace

QString ballName(const balls::Ball& ball, const PresetWords& words) {
    if (!ball.name.empty())
        return words.shown(ball.name.text());
    return (ball.fixed ? QObject::tr("Peg %1") : QObject::tr("Ball %1")).arg(ball.id);
}

QString massAndSpeed(const SandboxCanvas& canvas, const balls::Ball& ball) {
    if (ball.fixed)
        return QObject::tr("fixed");
    const auto unlessHidden = [&](std::string_view key, const QString& value) {
        return canvas.secrets.hides("ball", ball.id, key) ? "?" : value;
    };
    const double stillSpeed = 1e-6 * canvas.typicalSpeed; // a resting ball's rounding
    const double speed = length(ball.velocity);
    return unlessHidden("mass", valueLabel(ball.mass)) + " kg, " +
           unlessHidden("speed", valueLabel(speed < stillSpeed ? 0 : speed, 3)) + " m/s";
}

void labelBalls(const SandboxCanvas& canvas) {
    const QFontMetricsF titles(canvas.font(1.05, true));
    for (const balls::Ball* ball : ballsToLabel(canvas)) {
        const QString values = massAndSpeed(canvas, *ball);
        canvas.callouts.add(
            {canvas.camera.toPixel(ball->position), ball->radius * canvas.camera.scale(),
             titles.elidedText(ballName(*ball, canvas.words), Qt::ElideRight,
                               canvas.camera.view().width() / 2),
             values, canvas.inkOf(*ball),
             ball->fixed ? 0 : canvas.widthOf(values.section(',', 0, 0) + ", 0.00 m/s")});
    }
}

} // namespace carom::ui
