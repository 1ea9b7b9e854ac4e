#include "ui/balls/warmth.h"

#include "core/model/user_text.h"
#include "ui/balls/sandbox_canvas.h"
#include "ui/text/language.h"
#include "ui/text/value_text.h"

namespace carom::ui {
namespace {

/// Among more walls and arcs than this, their temperatures are not written.
constexpr std::size_t mostThermalLabels = 8;

QColor warmthColour(const Colours& colours, Warmth::Level level) {
    return level == Warmth::Level::Hot    ? colours.series[Red]
           : level == Warmth::Level::Cold ? colours.series[Blue]
                                          : colours.solid;
}

/// One mark, which reaches as far as `half` each way along the line.
void addWarmthMark(QList<QLineF>& strokes, Warmth::Level level, QPointF at, QPointF half) {
    const QPointF across(-half.y(), half.x());
    if (level == Warmth::Level::Hot) {
        const QPointF crest = at - half / 2 + across / 2;
        const QPointF trough = at + half / 2 - across / 2;
        strokes << QLineF(at - half, crest) << QLineF(crest, trough) << QLineF(trough, at + half);
    } else if (level == Warmth::Level::Cold) {
        for (const QPointF arm : {across, across / 2 + 0.87 * half, across / 2 - 0.87 * half})
            strokes << QLineF(at - 0.6 * arm, at + 0.6 * arm);
    } else {
        strokes << QLineF(at - across / 20, at + across / 20);
    }
}

void paintWarmthMarks(const Canvas& canvas, const QPolygonF& line, Warmth::Level level) {
    const double pitch = 15 * canvas.weight();
    const QRectF view = canvas.camera.view();
    const double reach = view.width() + view.height();
    QList<QLineF> strokes;
    double next = pitch / 2; // from the start of the piece
    for (qsizetype index = 1; index < line.size(); ++index) {
        const QPointF from = line[index - 1];
        const double length = QLineF(from, line[index]).length();
        if (!std::isnormal(length))
            continue;
        const QPointF along = (line[index] - from) / length;
        // Zoomed in, nearly all of a piece lies outside the view.
        const double nearest = QPointF::dotProduct(view.center() - from, along);
        next +=
            pitch * std::max(0.0, std::floor((std::min(nearest - reach, length) - next) / pitch));
        for (; next < std::min(length, nearest + reach); next += pitch)
            addWarmthMark(strokes, level, from + along * next, along * pitch / 2);
        next = std::max(0.0, next - length);
    }
    const double width = (level == Warmth::Level::Even ? 4.5 : 1.5) * canvas.weight();
    canvas.painter.setPen(
        QPen(warmthColour(canvas.colours, level), width, Qt::SolidLine, Qt::RoundCap));
    canvas.painter.drawLines(strokes);
}

void labelWarmth(const SandboxCanvas& canvas, QPointF at, double temperature,
                 QPointF side = {0, -1}) {
    if (canvas.secrets.hidesAny("temperature"))
        return;
    const Warmth::Level level = canvas.warmth.levelOf(temperature);
    const QString words = level == Warmth::Level::Hot    ? QObject::tr("Hot, %1 J")
                          : level == Warmth::Level::Cold ? QObject::tr("Cold, %1 J")
                                                         : QObject::tr("At %1 J");
    canvas.callouts.add({at,
                         8 * canvas.weight(),
                         words.arg(valueLabel(temperature)),
                         {},
                         warmthColour(canvas.colours, level),
                         0,
                         side});
}

} // namespace

std::optional<double> startTemperature(const balls::Setup& setup) {
    const balls::BallList::Survey listed = setup.balls.survey();
    double count = listed.moving;
    double energy = listed.kinetic;
    for (const balls::Fill& fill : setup.fills) {
        const double speed = fill.speed.value();
        count += fill.count.value();
        energy += fill.count.value() * (fill.temperature ? fill.temperature->value()
                                                         : fill.mass.value() * speed * speed);
    }
    return count > 0 ? std::optional(energy / count) : std::nullopt;
}

Warmth::Warmth(const balls::Setup& start) {
    include(startTemperature(start));
    for (std::size_t side = 0; side < start.box.sides.size(); ++side)
        include(start.thermostat.ofSide(side));
    for (const balls::ScheduledChange& change : start.changes)
        if (lowerCase(withoutBlanks(change.key)).ends_with("temperature") &&
            lowerCase(withoutBlanks(change.value)) != "none")
            include(Number::parse(change.value).value());
}

Warmth Warmth::in(const balls::World& world) const {
    Warmth now = *this;
    for (std::size_t side = 0; side < world.box.sides.size(); ++side)
        now.include(world.conditions.thermostat.ofSide(side));
    for (const balls::Wall& wall : world.walls)
        now.include(wall.temperature);
    for (const balls::Arc& arc : world.arcs)
        now.include(arc.temperature);
    return now;
}

void Warmth::include(std::optional<double> temperature) {
    if (!temperature)
        return;
    lowest_ = std::min(lowest_.value_or(*temperature), *temperature);
    highest_ = std::max(highest_, *temperature);
}

Warmth::Level Warmth::levelOf(double temperature) const {
    constexpr double slack = 0.02;
    const double middle = (lowest_.value_or(0) + highest_) / 2;
    return temperature > middle * (1 + slack)    ? Level::Hot
           : temperature <= middle * (1 - slack) ? Level::Cold
                                                 : Level::Even;
}

void paintThermalWall(const SandboxCanvas& canvas, const QPolygonF& line, double temperature) {
    const Warmth::Level level = canvas.warmth.levelOf(temperature);
    canvas.path(line, warmthColour(canvas.colours, level), 2.5 * canvas.weight());
    paintWarmthMarks(canvas, line, level);
    if (canvas.world.walls.size() + canvas.world.arcs.size() <= mostThermalLabels)
        labelWarmth(canvas, (line[line.size() / 2] + line[(line.size() - 1) / 2]) / 2, temperature);
}

void paintThermalSides(const SandboxCanvas& canvas) {
    const auto sideOf = [&](std::size_t side, double outwards) {
        const QRectF box = canvas.camera.toPixels({}, canvas.world.box.size());
        const std::array<QLineF, 4> sides{
            QLineF(box.topLeft(), box.bottomLeft()).translated(-outwards, 0),
            QLineF(box.topRight(), box.bottomRight()).translated(outwards, 0),
            QLineF(box.bottomLeft(), box.bottomRight()).translated(0, outwards),
            QLineF(box.topLeft(), box.topRight()).translated(0, -outwards)};
        return sides.at(side);
    };
    std::vector<double> labelled;
    for (const std::size_t side : {2U, 3U, 0U, 1U}) { // there is most room under the box
        const std::optional<double> temperature = canvas.world.conditions.thermostat.ofSide(side);
        if (!temperature)
            continue;
        const Warmth::Level level = canvas.warmth.levelOf(*temperature);
        const QLineF edge = sideOf(side, 1.5);
        const QLineF beside = sideOf(side, 4 + 4 * canvas.weight());
        canvas.line(edge.p1(), edge.p2(), warmthColour(canvas.colours, level), 3);
        paintWarmthMarks(canvas, {beside.p1(), beside.p2()}, level);
        canvas.callouts.avoid(edge);
        if (std::ranges::count(labelled, *temperature) == 0)
            labelWarmth(canvas, beside.center(), labelled.emplace_back(*temperature),
                        sideOf(side, 1).p1() - sideOf(side, 0).p1());
    }
}

} // namespace carom::ui
