#include "core/model/error.h"
#include "ui/record/film.h"

#include "ui/document/atomic_file.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace carom::ui {
namespace {

/// How long ffmpeg is waited for before the cancel flag is looked at again.
constexpr int ffmpegPollMs = 20;

QStringList encodingOf(VideoFormat format) {
    // One palette for the whole GIF would hold every frame in memory until the end.
    if (format == VideoFormat::Gif)
        return {"-vf",
                "split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1:dither=none",
                "-f", "gif"};
    // Players expect 4:2:0, and guess at the colours of a video that does not name them.
    const QString colours =
        "scale=out_color_matrix=bt709:out_range=tv,format=yuv420p,setparams="
        "range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1";
    const QStringList mp4{"-vf", colours, "-movflags", "+faststart", "-f", "mp4", "-c:v"};
    if (format == VideoFormat::H264)
        return mp4 + QStringList{"libx264"};
    // The others' own bit rates would blur lines and text.
    if (format == VideoFormat::OpenH264)
        return mp4 + QStringList{"libopenh264", "-b:v", "8M"};
    return mp4 + QStringList{"mpeg4", "-q:v", "2"};
}

/// ffmpeg writes into a scratch folder, and the finished video then replaces the file at one
/// stroke.
class VideoFilm final : public Film {
public:
    VideoFilm(VideoFormat format, const RecordOptions& options, const Monitor& monitor)
        : path_(options.path), target_(options.path), monitor_(monitor.cancelOnly()) {
        if (!scratch_.isValid())
            fail(
                QObject::tr("the temporary folder cannot be used: %1").arg(scratch_.errorString()));
        const QString size =
            QStringLiteral("%1x%2").arg(options.size.width()).arg(options.size.height());
        // rgb32 is ffmpeg's name for QImage's own layout, in either byte order. Without -xerror,
        // ffmpeg reports success when its last write has failed.
        ffmpeg_.start(findFfmpeg(),
                      QStringList{"-v", "error", "-xerror", "-f", "rawvideo", "-pix_fmt", "rgb32",
                                  "-s", size, "-r", QString::number(options.framesPerSecond), "-i",
                                  "pipe:0"} +
                          encodingOf(format) + QStringList{"file:" + scratch_.filePath("video")});
        if (!ffmpeg_.waitForStarted())
            fail(QObject::tr("ffmpeg did not start: %1").arg(ffmpeg_.errorString()));
    }

    ~VideoFilm() override {
        ffmpeg_.kill();
        ffmpeg_.waitForFinished();
    }

    void add(const QImage& frame) override {
        ffmpeg_.write(reinterpret_cast<const char*>(frame.constBits()), frame.sizeInBytes());
        while (running() && ffmpeg_.bytesToWrite() > 0)
            ffmpeg_.waitForBytesWritten(ffmpegPollMs);
        if (!running())
            failInFfmpeg();
    }

    FilePath finish() override {
        ffmpeg_.closeWriteChannel();
        while (running())
            ffmpeg_.waitForFinished(ffmpegPollMs);
        if (ffmpeg_.exitStatus() != QProcess::NormalExit || ffmpeg_.exitCode() != 0)
            failInFfmpeg();

        QFile video(scratch_.filePath("video"));
        if (!video.open(QIODevice::ReadOnly))
            fail(video.errorString());
        while (!video.atEnd()) {
            monitor_.check();
            const QByteArray bytes = video.read(1 << 20);
            if (bytes.isEmpty())
                fail(video.errorString());
            target_.write({bytes.constData(), static_cast<std::size_t>(bytes.size())});
        }
        target_.commit();
        return path_;
    }

private:
    /// Throws Cancelled.
    [[nodiscard]] bool running() const {
        monitor_.check();
        return ffmpeg_.state() != QProcess::NotRunning;
    }
    [[noreturn]] void fail(const QString& cause) const {
        throw Error(say("cannot write {}: {}", path_.text().toStdString(), cause.toStdString()));
    }
    [[noreturn]] void failInFfmpeg() {
        const QString said = QString::fromLocal8Bit(ffmpeg_.readAllStandardError()).trimmed();
        fail(QObject::tr("ffmpeg failed. %1").arg(said.isEmpty() ? ffmpeg_.errorString() : said));
    }

    FilePath path_;
    AtomicFile target_; ///< opened first, so that an unwritable place is found out at once
    Monitor monitor_;
    QTemporaryDir scratch_;
    QProcess ffmpeg_;
};

} // namespace

QString findFfmpeg() {
    return QStandardPaths::findExecutable("ffmpeg");
}

VideoFormat findMp4Format() {
    QProcess ffmpeg;
    ffmpeg.start(findFfmpeg(), {"-v", "error", "-encoders"}, QIODevice::ReadOnly);
    ffmpeg.waitForFinished();
    const QByteArray encoders = ffmpeg.readAllStandardOutput();
    if (encoders.contains(" libx264 "))
        return VideoFormat::H264;
    return encoders.contains(" libopenh264 ") ? VideoFormat::OpenH264 : VideoFormat::Mpeg4;
}

std::unique_ptr<Film> makeVideoFilm(VideoFormat format, const RecordOptions& options,
                                    const Monitor& monitor) {
    return std::make_unique<VideoFilm>(format, options, monitor);
}

} // namespace carom::ui
