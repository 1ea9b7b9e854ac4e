#include "ui/balls/track_overlays.h"

#include "core/balls/geometry.h"
#include "ui/text/value_text.h"

#include <span>

namespace carom::ui {
namespace {

/// Of each run, the latest are shown. More would hide each other.
constexpr std::size_t mostFlashesShown = 60;
constexpr std::size_t mostPathPointsShown = 600;
constexpr std::size_t mostFollowedPointsShown = 1500;
constexpr std::size_t mostMarksShown = 40;
constexpr std::size_t mostMarkLabels = 8;
constexpr std::size_t mostHeldMarkLabels = 2;
/// More labels than this have their first line only, or they would bury the path.
constexpr std::size_t mostFullLabels = 4;

/// The last `most` of those up to that time.
template <class Timed>
std::span<const Timed> latest(const std::vector<Timed>& all, double time, std::size_t most) {
    const std::span past(all.begin(), std::ranges::upper_bound(all, time, {}, &Timed::time));
    return past.last(std::min(most, past.size()));
}

double liveTime(const ShownTracks& tracks, double now) {
    return std::min(now, tracks.trueUntil);
}

QColor inkOfTrack(const SandboxCanvas& canvas, BallId id) {
    const balls::Ball* ball = canvas.world.find(id);
    return ball != nullptr ? canvas.inkOf(*ball) : canvas.colours.muted;
}

/// `end` is where the ball is now, between two of the points.
void paintTrackPath(const SandboxCanvas& canvas, std::span<const TrackPoint> points,
                    std::optional<Vec2> end, const QColor& colour, Qt::PenStyle style) {
    QPolygonF piece;
    const auto flush = [&] {
        canvas.path(piece, colour, 2 * canvas.weight(), style);
        constexpr qsizetype stride = 4; // near enough, for a label to keep off
        for (qsizetype at = 0; at + 1 < piece.size(); at += stride)
            canvas.callouts.avoid(
                QLineF(piece[at], piece[std::min(at + stride, piece.size() - 1)]));
        piece.clear();
    };
    for (const TrackPoint& point : points) {
        if (!point.joined)
            flush();
        piece << canvas.camera.toPixel(point.position);
    }
    if (end && !points.empty() &&
        balls::separation(canvas.world.box, points.back().position, *end) ==
            *end - points.back().position)
        piece << canvas.camera.toPixel(*end);
    flush();
}

void paintMarkSign(const Canvas& canvas, const FlightMark& mark, const QColor& colour) {
    const QPointF at = canvas.camera.toPixel(mark.position);
    if (!canvas.camera.view().contains(at))
        return;
    const double size = (mark.kind == FlightMark::Kind::Peak ? 0.5 : -0.5) * canvas.type;
    const QPointF along(mark.up.x * size, -mark.up.y * size);
    const QPointF across(-0.87 * along.y(), 0.87 * along.x());
    const std::array corners{at + along, at - along / 2 + across, at - along / 2 - across};
    canvas.painter.setPen(QPen(canvas.colours.background, canvas.weight()));
    canvas.painter.setBrush(colour);
    canvas.painter.drawConvexPolygon(corners.data(), static_cast<int>(corners.size()));
}

/// Those whose labels stand: the newest, and then the oldest, which are the highest. Where a ball
/// comes back to the same spot, the later mark stands for both.
std::vector<const FlightMark*> marksToLabel(std::span<const FlightMark> marks, const Canvas& canvas,
                                            std::size_t most) {
    const double sameSpot = 0.5 * canvas.type / canvas.camera.scale();
    std::vector<const FlightMark*> chosen;
    for (auto mark = marks.begin(); mark != marks.end(); ++mark)
        if (std::none_of(mark + 1, marks.end(), [&](const FlightMark& later) {
                return later.kind == mark->kind &&
                       length(later.position - mark->position) < sameSpot;
            }))
            chosen.push_back(&*mark);
    if (chosen.size() > most) {
        chosen[most - 1] = chosen.back();
        chosen.resize(most);
    }
    return chosen;
}

void paintMarksOf(const SandboxCanvas& canvas, std::span<const FlightMark> marks,
                  std::vector<const FlightMark*> labelled, const QColor& sign,
                  const QColor& colour) {
    std::ranges::stable_sort(labelled, {}, &FlightMark::kind); // the peaks get the better places
    for (const FlightMark* mark : labelled) {
        Callout callout = calloutOf(*mark, canvas, colour, 4);
        if (labelled.size() > mostFullLabels)
            callout.detail.clear();
        if (mark->kind == FlightMark::Kind::Peak && canvas.camera.view().contains(callout.at)) {
            const double inView = canvas.camera.view().bottomRight().manhattanLength();
            const double drop = std::min(mark->height, inView / canvas.camera.scale());
            canvas.line(callout.at, canvas.camera.toPixel(mark->position - mark->up * drop), colour,
                        canvas.weight(), Qt::DotLine);
        }
        canvas.callouts.add(callout);
    }
    const QPointF half(0.5 * canvas.type, 0.5 * canvas.type);
    for (const FlightMark& mark : marks) {
        paintMarkSign(canvas, mark, sign);
        const QPointF at = canvas.camera.toPixel(mark.position);
        canvas.callouts.forbid({at - half, at + half});
    }
}

/// Whether there are live tracks. Says so if they end before the frame.
bool hasLiveTracks(const SandboxCanvas& canvas) {
    const ShownTracks& tracks = canvas.tracks;
    if (!tracks.limit.isEmpty() && (!tracks.live || tracks.live->until < canvas.world.time) &&
        !canvas.captions.contains(tracks.limit))
        canvas.captions << tracks.limit;
    return tracks.live != nullptr;
}

} // namespace

std::optional<double> shareOfLastPeak(std::span<const FlightMark> marks) {
    const FlightMark& peak = marks.back();
    // Runs follow each other in the list, and each starts again from time 0.
    for (auto mark = marks.rbegin() + 1; peak.kind == FlightMark::Kind::Peak &&
                                         mark != marks.rend() && mark->time < (mark - 1)->time;
         ++mark)
        if (mark->kind == FlightMark::Kind::Peak) {
            const double share = peak.height / mark->height;
            constexpr double rounding = 1e-6;
            return std::isnormal(share) && share > 0 && std::abs(share - 1) > rounding
                       ? std::optional(share)
                       : std::nullopt;
        }
    return std::nullopt;
}

Callout calloutOf(const FlightMark& mark, const Canvas& canvas, const QColor& colour, long digits) {
    // Less than this is the rounding of a zero, or a time step's error in it.
    const double nothing = 0.01 / canvas.camera.scale();
    const auto metres = [&](double value) { return valueLabel(value, digits) + " m"; };
    const QString time =
        valueLabel(mark.time, digits + (mark.time < 10 ? 0 : long(std::log10(mark.time)))) + " s";
    const double range = std::abs(mark.range);
    Callout callout{canvas.camera.toPixel(mark.position), 0.6 * canvas.type, {}, {}, colour};
    if (mark.kind == FlightMark::Kind::Peak) {
        callout.title = QObject::tr("Height %1").arg(metres(mark.height));
        callout.detail = range > nothing ? QObject::tr("at %1, range %2").arg(time, metres(range))
                                         : QObject::tr("at %1").arg(time);
    } else if (range <= nothing) {
        callout.title = QObject::tr("Lands at %1").arg(time);
        if (mark.height > nothing)
            callout.detail = QObject::tr("%1 up").arg(metres(mark.height));
    } else {
        callout.title = QObject::tr("Range %1").arg(metres(range));
        callout.detail = mark.height > nothing
                             ? QObject::tr("lands at %1, %2 up").arg(time, metres(mark.height))
                             : QObject::tr("lands at %1").arg(time);
    }
    return callout;
}

void paintStrobe(const SandboxCanvas& canvas) {
    if (!hasLiveTracks(canvas))
        return;
    const Tracks& tracks = *canvas.tracks.live;
    const double now = liveTime(canvas.tracks, canvas.world.time);
    for (const auto& [id, track] : tracks.balls) {
        if (canvas.world.find(id) == nullptr)
            continue;
        const QColor ink = inkOfTrack(canvas, id);
        const double radius = std::max(2.5 * canvas.weight(), track.radius * canvas.camera.scale());
        const QRectF seen = canvas.camera.view().adjusted(-radius, -radius, radius, radius);
        for (const TrackPoint& flash : latest(track.flashes, now, mostFlashesShown))
            if (const QPointF at = canvas.camera.toPixel(flash.position); seen.contains(at)) {
                canvas.ring(at, radius, faded(ink, 0.55), canvas.weight());
                canvas.disc(at, 2 * canvas.weight(), ink);
                canvas.callouts.avoid(QLineF(at, at));
            }
    }
    canvas.captions << QObject::tr("Strobe: every %1 s").arg(valueLabel(tracks.flashInterval));
}

void paintFollowedPath(const SandboxCanvas& canvas) {
    if (!hasLiveTracks(canvas))
        return;
    const Tracks& tracks = *canvas.tracks.live;
    const auto track = tracks.balls.find(tracks.followed);
    const balls::Ball* ball = canvas.world.find(tracks.followed);
    if (track == tracks.balls.end() || ball == nullptr)
        return;
    const double now = canvas.world.time;
    const bool current = now <= liveTime(canvas.tracks, tracks.until) && !ball->fixed;
    paintTrackPath(
        canvas, latest(track->second.path, liveTime(canvas.tracks, now), mostFollowedPointsShown),
        current ? std::optional(ball->position) : std::nullopt, canvas.inkOf(*ball), Qt::SolidLine);
}

void paintMarks(const SandboxCanvas& canvas) {
    if (hasLiveTracks(canvas)) {
        const Tracks& tracks = *canvas.tracks.live;
        const std::span marks =
            latest(tracks.marks, liveTime(canvas.tracks, canvas.world.time), mostMarksShown);
        const std::vector labelled = marksToLabel(marks, canvas, mostMarkLabels);
        if (std::min(labelled.size(), mostFullLabels) < marks.size())
            canvas.captions << QObject::tr("Point at a mark to read it");
        paintMarksOf(canvas, marks, labelled, canvas.colours.ink,
                     inkOfTrack(canvas, tracks.followed));
        if (canvas.world.conditions.forces.gravity.value() == Vec2{})
            canvas.captions << QObject::tr("No peaks without gravity");
    }
    for (const HeldTracks& held : canvas.tracks.held) {
        if (!held.tracks)
            continue;
        const std::span marks = latest(held.tracks->marks, held.until, mostMarksShown);
        const std::span first = marks.first(std::min(marks.size(), mostHeldMarkLabels));
        const QColor& colour = canvas.colours.series[held.colour];
        paintMarksOf(canvas, marks, marksToLabel(first, canvas, first.size()), colour, colour);
    }
}

void paintHeldPaths(const SandboxCanvas& canvas) {
    for (const HeldTracks& held : canvas.tracks.held)
        if (held.tracks)
            for (const auto& [id, track] : held.tracks->balls)
                paintTrackPath(canvas, latest(track.path, held.until, mostPathPointsShown),
                               std::nullopt, canvas.colours.series[held.colour], Qt::DashLine);
}

std::vector<FlightMark> shownMarks(const ShownTracks& tracks, double now) {
    std::vector<FlightMark> marks;
    for (const HeldTracks& held : tracks.held)
        if (held.tracks)
            std::ranges::copy(latest(held.tracks->marks, held.until, mostMarksShown),
                              std::back_inserter(marks));
    if (tracks.live)
        std::ranges::copy(latest(tracks.live->marks, liveTime(tracks, now), mostMarksShown),
                          std::back_inserter(marks));
    return marks;
}

std::vector<Vec2> shownFlashes(const ShownTracks& tracks, double now) {
    std::vector<Vec2> centres;
    if (tracks.live)
        for (const auto& [id, track] : tracks.live->balls)
            for (const TrackPoint& flash :
                 latest(track.flashes, liveTime(tracks, now), mostFlashesShown))
                centres.push_back(flash.position);
    return centres;
}

std::vector<Vec2> trackStarts(const ShownTracks& tracks) {
    std::vector<Vec2> starts;
    if (tracks.live)
        for (const auto& [id, track] : tracks.live->balls)
            starts.push_back(track.path.front().position);
    return starts;
}

} // namespace carom::ui
