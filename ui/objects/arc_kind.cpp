#include "ui/balls/balls_drawing.h"
#include "ui/objects/fixture_kind.h"
#include "ui/objects/joining_stroke.h"
#include "ui/text/language.h"
#include "ui/text/round_step.h"
#include "ui/text/value_text.h"
#include "ui/worker/controller.h"

namespace carom::ui {
namespace {

constexpr double radiansPerDegree = std::numbers::pi / 180;

/// An arc's **bend** is the angle in degrees from its tangent at the start to its chord. It is half
/// the sweep, and positive if the arc runs anticlockwise from the start.
constexpr double leastBend = 1;
constexpr double mostBend = 179;
/// A hand that bends less than this has drawn a straight line.
constexpr double straightBend = 6;
/// A bend this near to one that makes a smooth joint, or a half circle, becomes that.
constexpr double smoothWithin = 12;
constexpr double halfCircleWithin = 4;

double degreesBetween(Vec2 from, Vec2 to) {
    return std::atan2(cross(from, to), dot(from, to)) / radiansPerDegree;
}

double bendThrough(Vec2 start, Vec2 middle, Vec2 end) {
    return degreesBetween(middle - start, end - middle);
}

Vec2 unitAt(double degrees) {
    return {std::cos(degrees * radiansPerDegree), std::sin(degrees * radiansPerDegree)};
}

Vec2 middleOf(const balls::Arc& arc) {
    return arc.centre + unitAt(arc.from + sweepOf(arc) / 2) * arc.radius;
}

/// With the id and the material of `arc`.
balls::Arc arcBetween(Vec2 start, Vec2 end, double bend, balls::Arc arc = {}) {
    const double half = std::clamp(std::abs(bend), leastBend, mostBend);
    if (bend < 0)
        std::swap(start, end);
    const Vec2 chord = end - start;
    const Vec2 turn = Polar{1.0, half}.value();
    arc.centre = (start + end) / 2 + Vec2{-chord.y, chord.x} * (turn.x / turn.y / 2);
    arc.radius = length(chord) / (2 * turn.y);
    arc.from = std::fmod(degreesBetween({1, 0}, start - arc.centre) + 360, 360.0);
    arc.to = arc.from + 2 * half;
    return arc;
}

/// Appends the points after the first. Only what is in view is cut finely, since a zoomed arc may
/// be a million pixels across.
void flatten(const balls::Arc& arc, double from, double to, const Camera& camera,
             QPolygonF& points) {
    constexpr double flatEnough = 0.05; // pixels
    const double rise = std::sin((to - from) * radiansPerDegree / 4);
    const double sagitta = 2 * arc.radius * camera.scale() * rise * rise;
    const QPointF end = camera.toPixel(arc.centre + unitAt(to) * arc.radius);
    const double margin = sagitta + 5;
    const QRectF bounds =
        QRectF(points.last(), end).normalized().adjusted(-margin, -margin, margin, margin);
    if (to - from > 90 || (sagitta > flatEnough && bounds.intersects(camera.view()))) {
        flatten(arc, from, (from + to) / 2, camera, points);
        flatten(arc, (from + to) / 2, to, camera, points);
    } else {
        points << end;
    }
}

QPolygonF pixelsOf(const balls::Arc& arc, const Camera& camera) {
    QPolygonF points{camera.toPixel(arc.centre + unitAt(arc.from) * arc.radius)};
    flatten(arc, arc.from, arc.from + sweepOf(arc), camera, points);
    return points;
}

void paintArc(const Canvas& canvas, const balls::Arc& arc, const QColor& colour, double width) {
    canvas.painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    canvas.painter.drawPolyline(pixelsOf(arc, canvas.camera));
}

QString arcReading(const balls::Arc& arc) {
    return QObject::tr("%1° of radius %2 m")
        .arg(valueLabel(sweepOf(arc), 3), valueLabel(arc.radius, 3));
}

/// The nearest shift that keeps the arc in the box.
Vec2 shiftInside(const balls::Arc& arc, Vec2 shift, const balls::Box& box) {
    if (box.edges != balls::Edges::Open)
        for (const Vec2 point : extremesOf(arc))
            shift = balls::clampedInto(shift, -point, box.size() - point);
    return shift;
}

class BendingStroke : public JoiningStroke {
public:
    using JoiningStroke::JoiningStroke;

protected:
    /// The bend nearest to `bend` with which the arc runs smoothly into what it joins.
    [[nodiscard]] std::optional<double> smoothBend(Vec2 start, Vec2 end, double bend) const {
        std::optional<double> best;
        const auto consider = [&](double smooth) {
            if (std::abs(smooth) >= leastBend && std::abs(smooth) <= mostBend &&
                (!best || std::abs(smooth - bend) < std::abs(*best - bend)))
                best = smooth;
        };
        if (const std::optional<ObjectEnd> joint = endNear(start))
            consider(degreesBetween(joint->onward, end - start));
        if (const std::optional<ObjectEnd> joint = endNear(end))
            consider(degreesBetween(end - start, -joint->onward));
        return best;
    }
    [[nodiscard]] double snappedBend(Vec2 start, Vec2 end, double bend) const {
        if (const auto smooth = smoothBend(start, end, bend);
            smooth && std::abs(*smooth - bend) < smoothWithin)
            return *smooth;
        return std::abs(std::abs(bend) - 90) < halfCircleWithin ? std::copysign(90.0, bend) : bend;
    }
};

/// The arc goes from the press to the pointer, by way of the farthest point that the hand reached.
class ArcStroke final : public BendingStroke {
public:
    using BendingStroke::BendingStroke;

    void move(const Pointer& pointer) override {
        Stroke::move(pointer);
        path_.push_back(pointer.at);
    }
    void paint(const Canvas& canvas) const override {
        paintJoints(canvas, {from(), to()});
        if (const std::optional<balls::Arc> arc = drawn()) {
            paintArc(canvas, *arc, canvas.colours.accent(), 2.5);
            paintReading(canvas, arcReading(*arc));
        }
    }

private:
    [[nodiscard]] std::optional<balls::Arc> drawn() const {
        if (!dragged_)
            return std::nullopt;
        const Vec2 farthest = std::ranges::max(path_, {}, [this](Vec2 point) {
            return length(point - press_.at) + length(point - now_.at);
        });
        const Vec2 start = from();
        const Vec2 end = to();
        if (const Vec2 across = snapped(farthest) - start;
            length(end - start) < 0.1 * length(across) &&
            length(across) > 4 * clickSlack * now_.pixel)
            return balls::Arc{start + across / 2, length(across) / 2};
        if (start == end)
            return std::nullopt;
        const double bend = bendThrough(press_.at, farthest, now_.at);
        // Just past an end, a shaking hand would make a huge loop of a straight line.
        const bool straight = length(farthest - press_.at) + length(farthest - now_.at) <
                              length(now_.at - press_.at) + now_.pixel * clickSlack / 2;
        if (!straight && std::abs(bend) > straightBend)
            return arcBetween(start, end, snappedBend(start, end, bend));
        const double sagging = end.x < start.x ? -45 : 45;
        const std::optional<double> smooth = smoothBend(start, end, 0);
        return arcBetween(start, end, smooth && std::abs(*smooth) < 120 ? *smooth : sagging);
    }
    void finish() override {
        const std::optional<balls::Arc> arc = drawn();
        if (!arc)
            return;
        const ObjectRef added{arcKind().key(), world().arcs.nextId};
        edit(balls::AddFixture<balls::Arc>{*arc}, QObject::tr("Draw an Arc"));
        controller_.select(added);
    }

    std::vector<Vec2> path_;
};

/// Moves the handle that was pressed while the other two stay, or else the whole arc.
class ShiftArcStroke final : public BendingStroke {
public:
    ShiftArcStroke(const Press& press, const balls::Arc& arc, bool showsHandles)
        : BendingStroke(press, ObjectRef{arcKind().key(), arc.id}), arc_(arc), moved_(arc),
          bends_(showsHandles && pressed(middleOf(arc))) {}

    void paint(const Canvas& canvas) const override {
        if (const auto [first, last] = endsOf(moved_); sweepOf(moved_) < 360)
            paintJoints(canvas, {first, last});
    }

private:
    void follow() override {
        const Vec2 drag = now_.at - press_.at;
        auto [first, last] = endsOf(arc_);
        Vec2 middle = middleOf(arc_);
        const bool whole = sweepOf(arc_) == 360;
        if (whole && bends_) {
            moved_.radius = length(snapped(middle + drag) - arc_.centre);
        } else if (!whole && (bends_ || pressed(first) || pressed(last))) {
            if (pressed(first))
                first = placed(first + drag);
            else if (pressed(last))
                last = placed(last + drag);
            else
                middle = snapped(middle + drag);
            moved_ = arcBetween(first, last,
                                snappedBend(first, last, bendThrough(first, middle, last)), arc_);
        } else {
            const Vec2 end = endNear(last + drag) && !endNear(first + drag) ? last : first;
            const Vec2 shift =
                whole ? snapped(arc_.centre + drag) - arc_.centre : placed(end + drag) - end;
            moved_.centre = arc_.centre + shiftInside(arc_, shift, world().box);
        }
        if (world().arcs.find(arc_.id) != nullptr && moved_.radius > 0)
            edit(balls::SetFixture<balls::Arc>{moved_}, QObject::tr("Move an Arc"));
    }

    balls::Arc arc_;
    balls::Arc moved_;
    bool bends_;
};

/// A click on an object selects it.
std::unique_ptr<Stroke> drawArc(const Press& press) {
    press.controller.select(press.hit);
    return std::make_unique<ArcStroke>(press);
}

class ArcKind final : public FixtureKind<balls::ArcOf> {
public:
    [[nodiscard]] QString removalName() const override { return QObject::tr("Remove an Arc"); }
    [[nodiscard]] std::vector<Tool> tools() const override {
        return {{45,
                 "arcTool",
                 "tool-arc",
                 phrase("Arc"),
                 phrase("Draw an Arc"),
                 Qt::Key_J,
                 phrase("Drag along the curve, or right round."),
                 {Tool::Setting::Snap},
                 drawArc}};
    }

    void paint(const SandboxCanvas& canvas) const override {
        for (const balls::Arc& arc : canvas.world.arcs) {
            if (arc.temperature)
                paintThermalWall(canvas, pixelsOf(arc, canvas.camera), *arc.temperature);
            else
                paintArc(canvas, arc, canvas.colours.solid, 2.5 * canvas.weight());
        }
    }
    void paintSelected(const SandboxCanvas& canvas, Id id) const override {
        const balls::Arc& arc = *canvas.world.arcs.find(id);
        paintArc(canvas, arc, canvas.colours.accent(), 4);
        paintHandle(canvas, middleOf(arc), false);
        if (const auto [first, last] = endsOf(arc); sweepOf(arc) < 360) {
            paintHandle(canvas, first, true);
            paintHandle(canvas, last, false);
        }
        if (!canvas.secrets.hides(key(), id, "radius"))
            canvas.captions << name(canvas.world, id) + ": " + arcReading(arc);
    }

    [[nodiscard]] std::vector<ObjectEnd> ends(const balls::World& world) const override {
        std::vector<ObjectEnd> all;
        for (const balls::Arc& arc : world.arcs) {
            if (sweepOf(arc) == 360)
                continue;
            const auto [first, last] = endsOf(arc);
            all.push_back({{key(), arc.id}, first, unitAt(arc.from - 90)});
            all.push_back({{key(), arc.id}, last, unitAt(arc.from + sweepOf(arc) + 90)});
        }
        return all;
    }
    [[nodiscard]] std::unique_ptr<Stroke> grab(const Press& press, Id id) const override {
        const bool wasSelected = press.controller.selection() == ObjectRef{key(), id};
        press.controller.select(ObjectRef{key(), id});
        return std::make_unique<ShiftArcStroke>(press, *press.drawing.world().arcs.find(id),
                                                wasSelected);
    }
    [[nodiscard]] balls::Edit addition(const balls::World& world, const balls::Setup& from,
                                       std::size_t index) const override {
        balls::Arc arc = computed(from.arcs[index]);
        // Towards the middle of the box until it hides no other, or with no room to move, smaller.
        const Vec2 size = world.box.size();
        const Vec2 inwards = size / 2 - middleOf(arc);
        const double step = roundSize(std::min(size.x, size.y) / 20);
        const Vec2 shift = std::abs(inwards.y) >= std::abs(inwards.x)
                               ? Vec2{0, std::copysign(step, inwards.y)}
                               : Vec2{std::copysign(step, inwards.x), 0};
        for (const balls::Arc& other : world.arcs) {
            if (other.centre != arc.centre || other.radius != arc.radius ||
                other.from != arc.from || other.to != arc.to)
                continue;
            if (shiftInside(arc, shift, world.box) == shift)
                arc.centre += shift;
            else
                arc.radius -= std::min(step, arc.radius / 2);
        }
        return balls::AddFixture<balls::Arc>{arc};
    }
};

} // namespace

const ObjectKind& arcKind() {
    static const ArcKind kind;
    return kind;
}

} // namespace carom::ui
