#include "ui/sound/clacker.h"

#include "ui/sound/speaker.h"
#include "ui/worker/controller.h"

namespace carom::ui {
namespace {

/// A larger sandbox would buzz without end.
constexpr std::size_t mostBallsHeard = 50;

} // namespace

Clacker::Clacker(Controller& controller, QObject* parent)
    : QObject(parent), controller_(controller), speaker_(new Speaker(this)) {
    if (controller.view())
        heard_ = controller.view()->frame.place.collisions;
    sinceView_.start();
    connect(&controller, &Controller::viewChanged, this, &Clacker::listen);
}

void Clacker::listen() {
    const Frame& frame = controller_.view()->frame;
    const Integer fresh = frame.place.collisions - std::exchange(heard_, frame.place.collisions);
    const double seconds = static_cast<double>(sinceView_.restart()) / 1000;
    // A step to the next collision sounds; a jump along the timeline does not.
    const bool watched = controller_.activity() == Controller::Activity::Playing || fresh == 1;
    if (muted_ || fresh <= 0 || !watched ||
        descriptionOf(frame.experiment()).bodyCount(frame) > mostBallsHeard)
        return;
    const auto collisions = static_cast<double>(toUint64(fresh));
    speaker_->strike(collisions, seconds);
    Q_EMIT clacked(collisions);
}

} // namespace carom::ui
