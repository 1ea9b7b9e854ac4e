#include "ui/record/recorder.h"

#include "core/model/error.h"
#include "core/run/summary.h"
#include "core/run/traced_run.h"
#include "ui/record/film.h"
#include "ui/record/shot.h"

#include <fmt/format.h>

namespace carom::ui {
namespace {

/// Seconds of watching after the blocks' last collision, to show them leave.
constexpr int leavingSeconds = 1;
/// Frame times are sums of rounded steps. One this close to the end, in frames, is the end.
constexpr double lastFrameSlack = 1e-6;

[[noreturn]] void refuseLength() {
    throw InputError(
        say("the recording would pass the limit of {} frames: end it earlier, or raise the speed",
            mostRecordedFrames));
}

void checkOptions(const RecordOptions& options) {
    const QString suffix = options.path.suffix();
    if (suffix != "mp4" && suffix != "gif" && suffix != "png")
        throw InputError(say("\"{}\": a recording's name must end in .mp4, .gif or .png",
                             options.path.text().toStdString()));
    for (const int side : {options.size.width(), options.size.height()})
        if (side < shortestRecordedSide || side > longestRecordedSide)
            throw InputError(say("a recording's sides must be from {} to {} pixels, not {}",
                                 shortestRecordedSide, longestRecordedSide, side));
    const int fastest = suffix == "gif" ? mostGifFramesPerSecond : mostFramesPerSecond;
    if (options.framesPerSecond < 1 || options.framesPerSecond > fastest)
        throw InputError(say("a .{} recording must have from 1 to {} frames a second, not {}",
                             suffix.toStdString(), fastest, options.framesPerSecond));
    if (!std::isnormal(options.pace.speed) || options.pace.speed < 0)
        throw InputError(say("a recording's speed must be above 0, not {}", options.pace.speed));
    if (options.until && *options.until < 0)
        throw InputError(say("a recording cannot end before time 0"));
}

struct Finish {
    Rational time;
    std::optional<Integer> collisions; ///< the blocks', by then
};

Finish findFinish(const Script& script, const RecordOptions& options, const Monitor& monitor) {
    const Goal goal = endGoal(*script.scene, options.until);
    if (!script.scene->description().comesToAnEnd)
        return {*goal.time, std::nullopt};
    Run rehearsal(script);
    rehearsal.seek(goal, monitor.cancelOnly());
    const Frame last = rehearsal.frame();
    return {options.until.value_or(last.place.time + leavingSeconds * Rational(options.pace.speed)),
            last.report.collisions};
}

double shareDone(const Place& place, const Finish& finish, bool followAction) {
    const double byTime = finish.time > 0 ? nearestDouble(place.time / finish.time) : 1;
    if (!followAction || finish.collisions.value_or(0) == 0)
        return byTime;
    return (byTime + nearestDouble(Rational(place.collisions) / *finish.collisions)) / 2;
}

/// Fits the options to the film, and says where that departs from them.
std::unique_ptr<Film> makeFilm(RecordOptions& options, QStringList& remarks,
                               const Monitor& monitor) {
    const QString suffix = options.path.suffix();
    if (suffix == "png")
        return makePngFilm(options.path);
    if (findFfmpeg().isEmpty()) {
        remarks << QObject::tr("They are numbered PNGs, as ffmpeg is not installed.");
        return makePngFilm(options.path);
    }
    if (suffix == "gif")
        return makeVideoFilm(VideoFormat::Gif, options, monitor);
    if (const QSize odd(options.size.width() % 2, options.size.height() % 2); !odd.isNull()) {
        options.size += odd;
        remarks << QObject::tr("They are %1x%2, as an MP4's sides must be even.")
                       .arg(options.size.width())
                       .arg(options.size.height());
    }
    const VideoFormat format = findMp4Format();
    if (format == VideoFormat::Mpeg4)
        remarks << QObject::tr(
            "This ffmpeg cannot encode H.264, so browsers may not play the video.");
    return makeVideoFilm(format, options, monitor);
}

} // namespace

Recording record(const Script& script, RecordOptions options, const Monitor& monitor) {
    checkOptions(options);
    Recording recording;
    const std::unique_ptr<Film> film = makeFilm(options, recording.remarks, monitor);

    const Finish finish = findFinish(script, options, monitor);
    const double seconds = 1.0 / options.framesPerSecond;
    const Rational step = Rational(options.pace.speed) / options.framesPerSecond;
    if (finish.time > step * (mostRecordedFrames - 1)) // the first frame is at time 0
        refuseLength();

    TracedRun run(script);
    PanePainter stage(*script.scene, run.run().frame(), options.overlays);
    if (script.scene->description().isSandbox && options.overlays.needTracks())
        stage.drawing().setTracks(
            findTracks(script, std::nullopt, nearestDouble(finish.time), monitor));
    Pacer pacer;
    for (bool last = finish.time == 0 && finish.collisions.value_or(0) == 0;;) {
        const View view{script, run.run().frameWithForces(std::nullopt),
                        options.plots.isEmpty() ? nullptr
                                                : std::make_shared<const Trace>(run.trace()),
                        run.furthest()};
        stage.fade(seconds);
        stage.show(view.frame);
        film->add(drawShot(stage, view, options, monitor));
        if (++recording.frames > mostRecordedFrames)
            refuseLength();
        monitor.report(
            std::min(1.0, shareDone(view.frame.place, finish, options.pace.followAction)));
        if (last)
            break;

        Goal goal = pacer.next(run.run(), options.pace, seconds, finish.collisions);
        if (*goal.time > finish.time - step * Rational(lastFrameSlack))
            goal.time = finish.time;
        const Stop stop = run.seek(goal, monitor.cancelOnly());
        last = stop == Stop::Ended || (stop == Stop::Time && goal.time == finish.time);
    }
    recording.path = film->finish();
    return recording;
}

QString describe(const Recording& recording) {
    const QString frames = recording.frames == 1 ? QObject::tr("1 frame")
                                                 : QObject::tr("%1 frames").arg(recording.frames);
    const QString done = QObject::tr("Recorded %1 in %2").arg(frames, recording.path.text());
    return (QStringList{done} + recording.remarks).join('\n');
}

} // namespace carom::ui
