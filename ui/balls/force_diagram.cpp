#include "ui/balls/force_diagram.h"

#include "core/balls/free_body.h"
#include "core/balls/geometry.h"
#include "ui/balls/margins.h"
#include "ui/text/language.h"
#include "ui/text/value_text.h"

namespace carom::ui {
namespace {

/// Of the largest force: less is what the solver leaves of a zero.
constexpr double negligibleForce = 1e-5;

struct ForceArrow {
    QString name;
    Vec2 point; ///< where it acts
    Vec2 force; ///< N
    SeriesColour colour;
};

std::vector<ForceArrow> arrowsOf(const balls::FreeBody& body, const balls::Ball& ball,
                                 const balls::Box& box) {
    std::vector<ForceArrow> arrows{{QObject::tr("Weight"), ball.position, body.weight, Blue},
                                   {QObject::tr("Drag"), ball.position, body.drag, Pink}};
    for (const balls::ContactForce& contact : body.contacts) {
        const Vec2 point = ball.position + balls::separation(box, ball.position, contact.point);
        arrows.push_back({QObject::tr("Normal"), point, contact.normal, Green});
        arrows.push_back({QObject::tr("Friction"), point, contact.friction, Red});
    }
    for (const Vec2 pull : body.links)
        arrows.push_back({QObject::tr("Tension"), ball.position, pull, Orange});
    return arrows;
}

/// The force that has an arrow of the usual length. It is the weight, doubled as often as the
/// longest arrow needs, since a scale that followed every change would hide the change.
double usualForce(double weight, double largest) {
    constexpr double longest = 2; // of the usual length
    const double unit = weight > 0 ? weight : 1;
    const double doublings = std::ceil(std::log2(largest / (longest * unit)));
    return unit * std::exp2(weight > 0 ? std::max(0.0, doublings) : doublings);
}

/// An arrow whose tip would leave the view slides back along its line of action, as the weight of a
/// ball on the floor must. It also steps aside, since it then lies on the force that answers it.
QLineF keptInView(const QLineF& arrow, const Canvas& canvas) {
    const QRectF view = canvas.camera.view();
    const QRectF room = view.adjusted(4, 4, -4, -footerHeight * canvas.type - 2);
    if (!view.contains(arrow.p1()) || room.isEmpty())
        return arrow;
    const auto shareBeyond = [](double tip, double along, double low, double high) {
        return along == 0 ? 0 : (tip - std::clamp(tip, low, high)) / along;
    };
    const double share = std::max(shareBeyond(arrow.x2(), arrow.dx(), room.left(), room.right()),
                                  shareBeyond(arrow.y2(), arrow.dy(), room.top(), room.bottom()));
    if (share <= 0 || share > 1)
        return arrow;
    const QPointF along = arrow.p2() - arrow.p1();
    const QPointF aside = QPointF(along.y(), -along.x()) * (5 * canvas.weight() / arrow.length());
    return arrow.translated(aside - along * share);
}

bool hidesForceLaws(const Secrets& secrets) {
    return secrets.hidesAny("friction") || secrets.hidesAny("stiffness") ||
           std::ranges::any_of(std::array{"forces.gravity", "forces.wind", "forces.linear_drag",
                                          "forces.quadratic_drag", "friction.bodies",
                                          "friction.walls", "friction.rolling"},
                               [&](std::string_view key) { return secrets.hides(key); });
}

} // namespace

void paintForceDiagram(const SandboxCanvas& canvas) {
    const balls::FreeBody* body = canvas.freeBody;
    if (body == nullptr || body->ball != canvas.followed) {
        canvas.captions << QObject::tr("Select a ball that moves to see its forces");
        return;
    }
    const balls::Ball& ball = *canvas.world.find(body->ball);
    std::vector<ForceArrow> arrows = arrowsOf(*body, ball, canvas.world.box);
    double largest = 0;
    for (const ForceArrow& arrow : arrows)
        largest = std::max(largest, length(arrow.force));
    if (canvas.world.conditions.flock)
        canvas.captions << QObject::tr("The flock's steering is not among the forces");
    if (!std::isnormal(largest)) {
        canvas.captions << QObject::tr("No force acts between collisions");
        return;
    }
    const bool hidden = hidesForceLaws(canvas.secrets);
    const auto label = [hidden](double value) { return hidden ? "?" : valueLabel(value, 3); };
    // Long enough to leave the ball, and short enough to stay in view.
    const double usualPixels =
        std::min(std::max(9 * canvas.type, 3 * ball.radius * canvas.camera.scale()),
                 canvas.camera.view().height() / 4);
    const double pixelsPerNewton = usualPixels / usualForce(length(body->weight), largest);
    const auto lineOf = [&](const ForceArrow& arrow) {
        const QPointF tail = canvas.camera.toPixel(arrow.point);
        return keptInView({tail, tail + QPointF(arrow.force.x, -arrow.force.y) * pixelsPerNewton},
                          canvas);
    };
    std::erase_if(arrows, [&](const ForceArrow& arrow) {
        return length(arrow.force) <= negligibleForce * largest;
    });
    // In a crowd every place covers some ball, and it must not be this one.
    if (const double radius = ball.radius * canvas.camera.scale(); radius < usualPixels / 2) {
        const QPointF corner(radius, radius);
        const QPointF centre = canvas.camera.toPixel(ball.position);
        canvas.callouts.forbid({centre - corner, centre + corner});
    }
    // An edging keeps each clear of a ball of its own colour.
    for (const ForceArrow& arrow : arrows) {
        const QLineF line = lineOf(arrow);
        canvas.line(line.p1(), line.p2(), canvas.colours.background, 4.5 * canvas.weight());
    }
    for (const ForceArrow& arrow : arrows) {
        const QLineF line = lineOf(arrow);
        const QColor colour = canvas.colours.series[arrow.colour];
        canvas.arrow(line.p1(), line.p2(), colour, 2.5 * canvas.weight());
        canvas.callouts.avoid(line);
        canvas.callouts.add({line.p2(), 2, arrow.name, label(length(arrow.force)) + " N", colour,
                             canvas.widthOf("0.000 N")});
    }
    const double net = length(body->net());
    canvas.captions
        << QObject::tr("Net force %1 N").arg(label(net > negligibleForce * largest ? net : 0));
    double torque = 0;
    for (const balls::ContactForce& contact : body->contacts)
        torque += contact.torque;
    if (std::abs(torque) > negligibleForce * largest * ball.radius)
        canvas.captions << QObject::tr("Rolling resistance %1 N·m").arg(label(std::abs(torque)));
}

} // namespace carom::ui
