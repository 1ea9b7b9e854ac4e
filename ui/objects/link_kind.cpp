#include "core/balls/link_path.h"
#include "ui/balls/balls_drawing.h"
#include "ui/objects/fixture_kind.h"
#include "ui/objects/joining_stroke.h"
#include "ui/text/language.h"
#include "ui/text/round_step.h"
#include "ui/text/value_text.h"
#include "ui/worker/controller.h"

#include <numbers>

namespace carom::ui {
namespace {

using balls::Link;
using enum balls::LinkKind;

QString wordFor(balls::LinkKind kind) {
    return kind == Rod ? QObject::tr("Rod")
                       : (kind == Spring ? QObject::tr("Spring") : QObject::tr("String"));
}

/// A helix seen from a little aside, between straight leads of those lengths. All in pixels.
QPolygonF coilBetween(QLineF axis, double firstLead, double lastLead, double restLength) {
    constexpr int pointsPerTurn = 14;
    const double span = axis.length();
    if (span < 1)
        return {{axis.p1(), axis.p2()}};
    const double width = std::clamp(0.06 * restLength, 2.5, 9.0);
    const int turns = static_cast<int>(std::clamp(restLength / (1.5 * width), 3.0, 12.0));
    const double start = std::min(firstLead + width, 0.4 * span);
    const double end = span - std::min(lastLead + width, 0.4 * span);
    const QPointF along = (axis.p2() - axis.p1()) / span;
    const QPointF across(-along.y(), along.x());
    QPolygonF coil{axis.p1()};
    const int points = turns * pointsPerTurn + pointsPerTurn / 2;
    const double lean = std::min(0.35 * width, (end - start) / 4);
    for (int point = 0; point <= points; ++point) {
        const double angle = 2 * std::numbers::pi * point / pointsPerTurn;
        const double advance = (end - start - 2 * lean) * point / points;
        coil << axis.p1() + along * (start + advance + lean * (1 - std::cos(angle))) +
                    across * (width * std::sin(angle));
    }
    return coil << axis.p2();
}

/// A pivot under a hatched beam.
void paintAnchor(const Canvas& canvas, QPointF at, const QColor& colour) {
    const double unit = 4 * canvas.weight();
    canvas.line(at - QPointF(2.2 * unit, 0), at + QPointF(2.2 * unit, 0), colour, unit / 2);
    for (const double place : {-2.0, -1.0, 0.0, 1.0})
        canvas.line(at + QPointF(place * unit, 0), at + QPointF((place + 1) * unit, -1.2 * unit),
                    colour, unit / 4);
    canvas.disc(at, 0.8 * unit, colour);
}

/// `bold` is added to the width of its lines.
void paintLink(const Canvas& canvas, const balls::World& world, const Link& link,
               const QColor& colour, double bold = 0) {
    const Camera& camera = canvas.camera;
    const std::vector<Vec2> path = pathOf(link, world);
    const balls::Ball* other = link.other ? world.find(*link.other) : nullptr;
    const double firstRadius = world.find(link.ball)->radius * camera.scale();
    const double lastRadius = other != nullptr ? other->radius * camera.scale() : 0;
    const double rest = *link.length * camera.scale();
    const double width =
        (link.kind == Rod ? std::clamp(rest / 8, 1.5, 3.5) : 1.3) * canvas.weight() + bold;
    const auto paintShifted = [&](Vec2 shift) {
        QPolygonF line;
        for (const Vec2 point : path)
            line << camera.toPixel(point + shift);
        if (link.kind == Spring)
            line = coilBetween({line.front(), line.back()}, firstRadius, lastRadius, rest);
        if (!line.boundingRect().adjusted(-20, -20, 20, 20).intersects(camera.view()))
            return;
        canvas.painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        canvas.painter.drawPolyline(line);
        const double pin = width / 2 + 1.5;
        canvas.disc(line.front(), std::min(pin, firstRadius / 2), colour);
        if (other != nullptr)
            canvas.disc(line.back(), std::min(pin, lastRadius / 2), colour);
        else
            paintAnchor(canvas, line.back(), colour);
    };
    paintShifted({});
    // One that leaves by a wrapped edge comes in again by the other.
    const Vec2 shift = (other != nullptr ? other->position : link.anchor) - path.back();
    if (length(shift) * camera.scale() > 1)
        paintShifted(shift);
}

/// Drags an anchor. The link keeps its length, and takes its ball along.
class AnchorStroke final : public Stroke {
public:
    AnchorStroke(const Press& press, const Link& link)
        : Stroke(press), link_(link), grip_(link.anchor - press.pointer.at) {}

private:
    void follow() override {
        link_.anchor = snapped(now_.at + grip_);
        if (world().links.find(link_.id) != nullptr)
            edit(balls::SetFixture<Link>{link_}, QObject::tr("Move an Anchor"));
    }

    Link link_;
    Vec2 grip_;
};

class LinkStroke final : public Stroke {
public:
    explicit LinkStroke(const Press& press)
        : Stroke(press), kind_(press.values.link), pressed_(ballOf(press.hit)) {}

    void paint(const Canvas& canvas) const override {
        if (!dragged_)
            return;
        std::optional<Link> link = drawn();
        if (!link) {
            canvas.line(canvas.camera.toPixel(snapped(press_.at)), canvas.camera.toPixel(now_.at),
                        canvas.colours.muted, 1.5, Qt::DashLine);
            return;
        }
        const balls::LinkEnds ends = endsOf(*link, world());
        link->length = ends.distance();
        paintLink(canvas, world(), *link, canvas.colours.accent(), 0.5);
        paintReading(canvas, polarLabel(ends.to - ends.from, "m"));
    }

private:
    /// None unless one end is on a ball and the other is not on the same. It has no length yet,
    /// since the balls may move on before the run takes it.
    [[nodiscard]] std::optional<Link> drawn() const {
        const balls::Ball* first = pressed_ ? world().find(*pressed_) : nullptr;
        const auto under = ballKind().nearest(world(), now_.at, clickSlack * now_.pixel);
        const balls::Ball* last = under ? world().find(*under) : nullptr;
        if (first == last)
            return std::nullopt;
        Link link;
        link.kind = kind_;
        link.ball = (first != nullptr ? first : last)->id;
        if (first != nullptr && last != nullptr)
            link.other = last->id;
        else
            link.anchor = snapped(first != nullptr ? now_.at : press_.at);
        if (kind_ == Spring)
            link.stiffness *= roundSize(swingingMass(first, last)); // a period of about 2 s
        return link;
    }
    /// kg: of the lighter end that can move.
    static double swingingMass(const balls::Ball* first, const balls::Ball* last) {
        std::optional<double> mass;
        for (const balls::Ball* ball : {first, last})
            if (ball != nullptr && !ball->fixed)
                mass = std::min(ball->mass, mass.value_or(ball->mass));
        return mass.value_or(1);
    }
    void finish() override {
        const std::optional<Link> link = drawn();
        if (!link) {
            Q_EMIT controller_.refused(
                QObject::tr("A link goes from a ball to a point or to another ball."));
            return;
        }
        const ObjectRef added{linkKind().key(), world().links.nextId};
        edit(balls::AddFixture<Link>{*link}, QObject::tr("Draw a %1").arg(wordFor(kind_)));
        controller_.select(added);
    }

    balls::LinkKind kind_;
    std::optional<BallId> pressed_;
};

/// A click on an object selects it.
std::unique_ptr<Stroke> drawLink(const Press& press) {
    press.controller.select(press.hit);
    return std::make_unique<LinkStroke>(press);
}

class LinkObjectKind final : public FixtureKind<balls::LinkOf> {
public:
    [[nodiscard]] QString removalName() const override { return QObject::tr("Remove a Link"); }
    [[nodiscard]] std::vector<Tool> tools() const override {
        return {{55,
                 "linkTool",
                 "tool-link",
                 phrase("Link"),
                 phrase("Draw a String, Rod or Spring"),
                 Qt::Key_Y,
                 phrase("Drag from a ball to a point or a ball."),
                 {Tool::Setting::LinkKind, Tool::Setting::Snap},
                 drawLink}};
    }

    void paint(const SandboxCanvas& canvas) const override {
        canvas.painter.save();
        canvas.painter.setClipRect(canvas.ballArea(), Qt::IntersectClip);
        for (const Link& link : canvas.world.links)
            paintLink(canvas, canvas.world, link,
                      link.kind == Rod ? canvas.colours.solid : canvas.colours.ink);
        canvas.painter.restore();
    }
    void paintSelected(const SandboxCanvas& canvas, Id id) const override {
        const Link& link = *canvas.world.links.find(id);
        paintLink(canvas, canvas.world, link, canvas.colours.accent(), 1.2);
        if (!link.other)
            paintHandle(canvas, link.anchor, true);
        canvas.captions << name(canvas.world, id) + ": " +
                               reading(canvas.world, id, canvas.secrets);
    }

    [[nodiscard]] std::unique_ptr<Stroke> grab(const Press& press, Id id) const override {
        press.controller.select(ObjectRef{key(), id});
        const Link& link = *press.drawing.world().links.find(id);
        return link.other ? nullptr : std::make_unique<AnchorStroke>(press, link);
    }
    /// The balls of `from` are added before it.
    [[nodiscard]] balls::Edit addition(const balls::World& world, const balls::Setup& from,
                                       std::size_t index) const override {
        Link link = computed(from.links[index]);
        link.ball += world.nextId;
        if (link.other)
            *link.other += world.nextId;
        return balls::AddFixture<Link>{link};
    }

    [[nodiscard]] QString name(const balls::World& world, Id id) const override {
        return wordFor(world.links.find(id)->kind) + ' ' + QString::number(id);
    }
    [[nodiscard]] QString reading(const balls::World& world, Id id,
                                  const Secrets& secrets) const override {
        const Link& link = *world.links.find(id);
        if (secrets.hidesUnit("N") || secrets.hides("tension") || secrets.hides("forces.gravity") ||
            secrets.hidesAny("stiffness"))
            return QObject::tr("Tension ? N");
        const QString tension = QObject::tr("Tension %1 N").arg(valueLabel(link.tension, 4));
        if (link.tension < 0)
            return tension + QObject::tr(", pushing");
        return pathOf(link, world).size() > 2 ? tension + QObject::tr(", slack") : tension;
    }
    /// In a run a link has a length, and keeps the sort of end that it was drawn with.
    [[nodiscard]] const Section& section() const override {
        static const Section rows = [this] {
            Section all = ObjectKind::section();
            for (Parameter& row : all.parameters)
                row.optional = false;
            return all;
        }();
        return rows;
    }
    [[nodiscard]] bool shows(const balls::Setup& form, std::string_view key) const override {
        const balls::LinkSetup& link = form.links.front();
        if (key == "anchor" || key == "other")
            return link.other.has_value() == (key == "other");
        if (key == "stiffness" || key == "damping")
            return link.kind == Spring;
        return key != "restitution" || link.kind == String;
    }
};

} // namespace

const ObjectKind& linkKind() {
    static const LinkObjectKind kind;
    return kind;
}

} // namespace carom::ui
