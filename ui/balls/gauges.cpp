#include "ui/balls/gauges.h"

#include "core/balls/contact/thermal_walls.h"
#include "ui/balls/force_dials.h"
#include "ui/balls/sandbox_canvas.h"
#include "ui/text/round_step.h"
#include "ui/text/value_text.h"

namespace carom::ui {
namespace {

/// s that a ball of typical speed needs to cross the box: by then most have hit a side.
double gaugeWindow(const balls::World& world, const balls::Moments& moments) {
    constexpr double shortest = 0.5;
    constexpr double longest = 10;
    const Vec2 box = world.box.size();
    const double seconds = std::sqrt(box.x * box.y * moments.mass / (2 * moments.kinetic));
    return std::isfinite(seconds) ? std::clamp(seconds, shortest, longest) : longest;
}

double shareOfScale(const Gauges::Reading& reading) {
    const double share = reading.value / reading.fullScale;
    return std::isfinite(share) ? std::clamp(share, 0.0, 1.0) : 0;
}

/// The plate and the words of one. Returns the middle of the room for its picture.
QPointF paintGaugePlate(const SandboxCanvas& canvas, int row, const QString& name,
                        const Gauges::Reading& reading, const QString& unit) {
    const double type = canvas.type;
    const double pitch = Gauges::room.height() / 2;
    const double top = roomForForces(canvas.world.conditions.forces).height() + 0.4 + pitch * row;
    const QRectF area(canvas.camera.view().right() - Gauges::room.width() * type, top * type,
                      (Gauges::room.width() - 0.4) * type, (pitch - 0.2) * type);
    canvas.plate(area);
    canvas.callouts.forbid(area);
    const QPointF centre(area.right() - 1.7 * type, area.center().y());
    const QPointF beside = centre - QPointF(1.9 * type, 0);
    const Qt::Alignment right = Qt::AlignRight | Qt::AlignVCenter;
    const QPointF line(0, 1.25 * type);
    canvas.text(beside - line, right, name, canvas.colours.ink, 0.9, true);
    if (!std::isfinite(reading.value)) {
        canvas.text(beside, right, "–", canvas.colours.muted);
    } else if (canvas.secrets.hidesAny("temperature")) {
        canvas.text(beside, right, "? " + unit, canvas.colours.ink);
    } else {
        canvas.text(beside, right, valueLabel(reading.value, 3) + ' ' + unit, canvas.colours.ink);
        if (reading.fullScale > 0)
            canvas.text(beside + line, right,
                        QObject::tr("0 to %1").arg(valueLabel(reading.fullScale)),
                        canvas.colours.muted, 0.8);
    }
    return centre;
}

void paintThermometer(const Canvas& canvas, QPointF centre, double share) {
    const double type = canvas.type;
    const QPointF bulb = centre + QPointF(0, 1.55 * type);
    const QPointF zero = bulb - QPointF(0, 0.6 * type);
    const QPointF scale(0, -2.7 * type);
    const QColor liquid = canvas.colours.series[Red];
    canvas.line(bulb, zero + scale, canvas.colours.solid, 0.7 * type);
    canvas.disc(bulb, 0.6 * type, canvas.colours.solid);
    canvas.line(bulb, zero + scale, canvas.colours.background, 0.7 * type - 2);
    canvas.disc(bulb, 0.6 * type - 1, liquid);
    canvas.line(bulb, zero + scale * share, liquid, 0.35 * type);
    for (int tick = 0; tick <= 4; ++tick) {
        const QPointF at = zero + scale * tick / 4;
        canvas.line(at + QPointF(0.55 * type, 0), at + QPointF(0.9 * type, 0),
                    canvas.colours.solid);
    }
}

void paintPressureDial(const Canvas& canvas, QPointF centre, double share) {
    const double radius = 1.45 * canvas.type;
    const auto towards = [&](double part, double length) {
        const Vec2 way = Polar{length * radius, 225 - 270 * part}.value();
        return centre + QPointF(way.x, -way.y);
    };
    canvas.ring(centre, radius, canvas.colours.solid);
    for (int tick = 0; tick <= 4; ++tick)
        canvas.line(towards(tick / 4.0, 0.75), towards(tick / 4.0, 1), canvas.colours.solid);
    canvas.line(centre, towards(share, 0.8), canvas.colours.accent(), 2 * canvas.weight());
    canvas.disc(centre, 2.5 * canvas.weight(), canvas.colours.ink);
}

} // namespace

void Gauges::Reading::take(double fresh, double leastScale) {
    value = fresh;
    const double wanted = std::max(std::isfinite(fresh) ? fresh : 0, leastScale);
    if (std::isnormal(wanted) && (wanted > fullScale || wanted < fullScale / 10))
        fullScale = roundSize(1.5 * wanted);
}

void Gauges::show(const balls::World& world, const balls::Moments& moments, double hottest) {
    temperature_.take(balls::Gauge(world, moments.count).temperature(moments), hottest);
    if (!onSides_)
        onSides_.emplace(gaugeWindow(world, moments));
    onSides_->add(world.time, world.ledger.pressureIntegral);
    if (!world.pistons.empty())
        pressure_.take(world.ledger.pistonForce.at(world.time) /
                       componentOf(world.box.size(), across(world.pistons.front().axis)));
    else
        pressure_.take(world.box.edges == balls::Edges::Open ? NAN : onSides_->value());
}

void Gauges::paint(const SandboxCanvas& canvas) const {
    paintThermometer(canvas,
                     paintGaugePlate(canvas, 0, QObject::tr("Temperature"), temperature_, "J"),
                     shareOfScale(temperature_));
    paintPressureDial(canvas, paintGaugePlate(canvas, 1, QObject::tr("Pressure"), pressure_, "N/m"),
                      shareOfScale(pressure_));
}

bool involvesHeat(const balls::World& world) {
    return !world.pistons.empty() || hasThermalWalls(world);
}

} // namespace carom::ui
