#include "ui/blocks/blocks_drawing.h"

#include "ui/blocks/magnifier.h"
#include "ui/text/round_step.h"
#include "ui/text/value_text.h"

#include <QRadialGradient>

#include <algorithm>
#include <cmath>

namespace carom::ui {
namespace {

constexpr double flashSeconds = 0.25;
/// Pixels, so that a block of no width can be seen.
constexpr double thinnestBlock = 5;
/// The magnifier fades in as the room falls between these shares of the pane's width.
constexpr double magnifyFrom = 0.08;
constexpr double magnifyFully = 0.05;

/// QPainter works in fixed point, so what lies far outside the view is brought near it.
double nearView(double x, const Camera& camera) {
    constexpr double beyond = 500;
    return std::clamp(x, -beyond, camera.view().width() + beyond);
}

void paintFlash(const Canvas& canvas, QPointF at, double radius, double brightness) {
    if (brightness <= 0)
        return;
    const QColor& colour = canvas.colours.series[Red];
    QRadialGradient glow(at, radius);
    glow.setColorAt(0, faded(Qt::white, brightness));
    glow.setColorAt(0.3, faded(colour, 0.7 * brightness));
    glow.setColorAt(1, faded(colour, 0));
    canvas.painter.setPen(Qt::NoPen);
    canvas.painter.setBrush(glow);
    canvas.painter.drawEllipse(at, radius, radius);
}

} // namespace

BlocksDrawing::BlocksDrawing(const blocks::Setup& start, const Frame& frame)
    : start_(start), state_(std::get<std::shared_ptr<const blocks::State>>(frame.state)),
      collisions_(frame.place.collisions) {
    chooseUnit();
}

void BlocksDrawing::show(const Frame& frame, const Overlays& /*overlays*/) {
    const Integer impacts = frame.place.collisions - collisions_;
    if (impacts > 1) {
        wallFlash_ = pairFlash_ = 1;
    } else if (impacts == 1) {
        // The wall pushes the small block to the right, and the big block pushes it to the left.
        const bool byWall = frame.blocks().small.velocity.exact() > state_->small.velocity.exact();
        (byWall ? wallFlash_ : pairFlash_) = 1;
    } else if (impacts < 0) {
        wallFlash_ = pairFlash_ = 0;
    }
    state_ = std::get<std::shared_ptr<const blocks::State>>(frame.state);
    collisions_ = frame.place.collisions;
    chooseUnit();
}

bool BlocksDrawing::fade(double seconds) {
    for (double* flash : {&wallFlash_, &pairFlash_})
        *flash = std::max(0.0, *flash - seconds / flashSeconds);
    return wallFlash_ > 0 || pairFlash_ > 0;
}

void BlocksDrawing::chooseUnit() {
    Rational longest;
    for (const blocks::Block* block : std::initializer_list<const blocks::Block*>{
             &start_.small, &start_.big, &state_->small, &state_->big})
        longest = std::max({longest, Rational(abs(block->position.exact())), block->width.exact()});
    constexpr long decadesPerUnit = 100;
    exponent_ = longest == 0 ? 0 : decimalExponent(longest) / decadesPerUnit * decadesPerUnit;
}

double BlocksDrawing::units(const Number& metres) const {
    return exponent_ == 0 ? metres.value() : nearestDouble(metres.exact() / powerOfTen(exponent_));
}

Framing BlocksDrawing::framing(const Sheet& /*sheet*/, const Overlays& /*overlays*/) const {
    const auto extent = [this](const blocks::Block& small, const blocks::Block& big) {
        const double smallAt = units(small.position);
        const double bigAt = units(big.position);
        return std::pair(std::min({smallAt, bigAt, start_.wall ? 0 : smallAt}),
                         std::max(smallAt + units(small.width), bigAt + units(big.width)));
    };
    const auto [startLeft, startRight] = extent(start_.small, start_.big);
    const auto [left, right] = extent(state_->small, state_->big);
    // Room to move in, before the camera has to follow.
    const double spare = (startRight - startLeft) * (start_.wall ? 0.25 : 1.2);
    // Far from the origin, a double cannot place a narrower view.
    const double narrowest = 1e-12 * std::max(std::abs(left), std::abs(right));
    double span = std::max({startRight - startLeft + spare, right - left, narrowest});
    if (span == 0)
        span = 1;
    const double from =
        std::min(left, std::max(startLeft - (start_.wall ? 0 : spare / 2), right - span));
    return {{from + span / 2, 0}, {span * 1.14, 0}};
}

BlocksDrawing::Layout BlocksDrawing::layout(const Camera& camera) const {
    const double height = camera.view().height();
    Layout at;
    at.floor = std::round(height * 0.84);
    at.wall = nearView(camera.toPixel({}).x(), camera);

    // Each face is placed from the one before it. So rounding, and the least width, cannot make the
    // blocks overlap.
    double face = camera.toPixel({units(state_->small.position), 0}).x();
    const auto next = [&](const blocks::Block& block, const blocks::Block& other) {
        const double width = units(block.width) * camera.scale();
        const bool heavier = block.mass.exact() > other.mass.exact();
        const double tall =
            std::clamp(width, height * (heavier ? 0.3 : 0.14), height * (heavier ? 0.42 : 0.24));
        const double left = nearView(face, camera);
        face += std::max(width, thinnestBlock);
        return QRectF(QPointF(left, at.floor - tall), QPointF(nearView(face, camera), at.floor));
    };
    at.small = next(state_->small, state_->big);
    face += units(state_->gap) * camera.scale();
    at.big = next(state_->big, state_->small);
    return at;
}

void BlocksDrawing::paint(const Canvas& canvas, const Overlays& overlays) const {
    const Layout at = layout(canvas.camera);
    paintTrack(canvas, at);
    canvas.painter.setPen(Qt::NoPen);
    canvas.painter.setBrush(canvas.colours.series[Blue]);
    canvas.painter.drawRoundedRect(at.big, 2, 2);
    canvas.painter.setBrush(canvas.colours.series[Orange]);
    canvas.painter.drawRoundedRect(at.small, 2, 2);

    const double lower = std::min(at.small.height(), at.big.height());
    paintFlash(canvas, {at.wall, at.small.center().y()}, 0.6 * lower, start_.wall ? wallFlash_ : 0);
    paintFlash(canvas, {at.big.left(), at.floor - lower / 2}, 0.6 * lower, pairFlash_);
    paintLabels(canvas, at, overlays.secrets());
    paintArrow(canvas, at.small, state_->small.velocity);
    paintArrow(canvas, at.big, state_->big.velocity);

    const double room = units(state_->small.position) + units(state_->gap);
    const double share = std::abs(room) * canvas.camera.scale() / canvas.camera.view().width();
    if (overlays.has(magnifierOverlay.key) && start_.wall && share < magnifyFrom)
        paintMagnifier(canvas, *state_, (magnifyFrom - share) / (magnifyFrom - magnifyFully));
    if (!canvas.hint.isEmpty())
        canvas.caption({5, 5}, canvas.hint);
}

void BlocksDrawing::paintPointer(const Canvas& canvas, QPointF pointer) const {
    const Camera& camera = canvas.camera;
    const QString line = "x " + lengthLabel(camera.toWorld(pointer).x, 1 / camera.scale()) +
                         (exponent_ == 0 ? QString() : " × " + tenToThe(exponent_)) + " m";
    canvas.caption({camera.view().right() - canvas.captionWidth(line) - 5,
                    layout(camera).floor - 1.7 * canvas.type},
                   line);
}

void BlocksDrawing::paintTrack(const Canvas& canvas, const Layout& at) const {
    const Colours& colours = canvas.colours;
    const Camera& camera = canvas.camera;
    const QRectF view = camera.view();
    canvas.painter.fillRect(QRectF(QPointF(0, at.floor), view.bottomRight()),
                            faded(colours.grid, 0.55));

    const double step = roundSize(7 * canvas.type / camera.scale());
    const double first = std::ceil(camera.toWorld({0, 0}).x / step);
    const int marks = static_cast<int>(view.width() / (step * camera.scale())) + 1;
    const Rational metres = Number::rounded(Rational(step), 1).exact() * powerOfTen(exponent_);
    // Enough digits to tell neighbouring marks apart.
    const long digits = 2 + std::lround(std::log10(std::abs(first) + marks + 1));
    for (int mark = 0; mark < marks; ++mark) {
        const double x = camera.toPixel({(first + mark) * step, 0}).x();
        if (start_.wall && first + mark < 0)
            continue;
        canvas.line({x, at.floor}, {x, at.floor + 5}, colours.solid);
        const QString label = valueLabel(Rational(first + mark) * metres, digits) + " m";
        const double half = canvas.widthOf(label, 0.85) / 2;
        if (x > half && x < view.width() - half)
            canvas.text({x, at.floor + 7}, Qt::AlignHCenter | Qt::AlignTop, label, colours.muted,
                        0.85);
    }

    canvas.painter.fillRect(QRectF(0, at.floor, view.width(), 2), colours.solid);
    if (!start_.wall)
        return;
    const double top = view.height() * 0.08;
    constexpr double hatch = 11;
    canvas.painter.fillRect(QRectF(at.wall - 3, top, 3, at.floor - top), colours.solid);
    for (int stroke = 0; top + (stroke + 1) * hatch <= at.floor; ++stroke) {
        const double y = top + stroke * hatch + 1;
        canvas.line({at.wall - 3, y}, {at.wall - 3 - hatch, y + hatch}, faded(colours.solid, 0.6));
    }
}

void BlocksDrawing::paintArrow(const Canvas& canvas, const QRectF& block,
                               const Number& velocity) const {
    const Rational fastest = std::max(Rational(abs(start_.small.velocity.exact())),
                                      Rational(abs(start_.big.velocity.exact())));
    if (fastest == 0)
        return;
    // To scale up to this many times the fastest start; beyond, a second head says "and more".
    constexpr double longest = 2.2;
    const double ratio = nearestDouble(velocity.exact() / fastest);
    const double unit = std::min(4 * canvas.type, 0.045 * canvas.camera.view().width());
    const QPointF tail(block.center().x(), block.top() - 0.8 * canvas.type);
    const QPointF tip = tail + QPointF(std::clamp(ratio, -longest, longest) * unit, 0);
    canvas.arrow(tail, tip, canvas.colours.ink, 2 * canvas.weight());
    if (std::abs(ratio) > longest)
        canvas.arrow(tail, tip - QPointF(std::copysign(8 * canvas.weight(), ratio), 0),
                     canvas.colours.ink, 2 * canvas.weight());
}

void BlocksDrawing::paintLabels(const Canvas& canvas, const Layout& at,
                                const Secrets& secrets) const {
    struct Label {
        QString mass, velocity;
        double half, x;
    };
    const auto labelOf = [&](const blocks::Block& block, const QRectF& drawn) {
        const std::string key = &block == &state_->small ? "small" : "big";
        Label label{
            (secrets.hides(key + ".mass") ? "?" : valueLabel(block.mass.exact(), 7)) + " kg",
            (secrets.hides(key + ".velocity") ? "?" : valueLabel(block.velocity.exact())) + " m/s",
            0, drawn.center().x()};
        // The least width keeps a label from jittering as its digits change.
        label.half = std::max({canvas.widthOf(label.mass, 1.1, true),
                               canvas.widthOf(label.velocity), 6 * canvas.type}) /
                         2 +
                     6;
        return label;
    };
    Label small = labelOf(state_->small, at.small);
    Label big = labelOf(state_->big, at.big);

    // Side by side, clear of the wall and inside the view.
    const double width = canvas.camera.view().width();
    const double leftmost = std::max(0.0, start_.wall ? at.wall : 0);
    const double apart = small.half + big.half;
    small.x -= std::max(0.0, apart - (big.x - small.x)) / 2;
    small.x = std::max(leftmost + small.half, std::min(small.x, width - big.half - apart));
    big.x = std::max(small.x + apart, std::min(big.x, width - big.half));

    const double bottom = std::min(at.small.top(), at.big.top()) - 2 * canvas.type;
    const auto draw = [&](const Label& label, const QRectF& block, const QColor& colour) {
        canvas.line({label.x - label.half + 10, bottom}, {label.x + label.half - 10, bottom},
                    colour, 2);
        canvas.line({label.x, bottom}, {block.center().x(), block.top()}, faded(colour, 0.5));
        const Qt::Alignment above = Qt::AlignHCenter | Qt::AlignBottom;
        canvas.text({label.x, bottom - 3}, above, label.velocity, canvas.colours.muted);
        canvas.text({label.x, bottom - 3 - 1.3 * canvas.type}, above, label.mass,
                    canvas.colours.ink, 1.1, true);
    };
    draw(small, at.small, canvas.colours.series[Orange]);
    draw(big, at.big, canvas.colours.series[Blue]);
}

} // namespace carom::ui
