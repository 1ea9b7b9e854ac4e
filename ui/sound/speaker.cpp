#include "ui/sound/speaker.h"

#include "ui/sound/clack_synth.h"

#include <QIODevice>

#include <vector>

#ifdef CAROM_HAS_MULTIMEDIA
#include <QAudioDevice>
#include <QAudioSink>
#include <QElapsedTimer>
#include <QMediaDevices>
#include <QPointer>
#include <QTimer>
#endif

namespace carom::ui {

bool feedDevice(ClackSynth& synth, QIODevice& stream, qsizetype bytesFree) {
    if (bytesFree < 0)
        return false;
    std::vector<float> samples(static_cast<std::size_t>(bytesFree) / sizeof(float));
    if (!synth.isSilent())
        synth.render(samples);
    return samples.empty() ||
           stream.write(reinterpret_cast<const char*>(samples.data()),
                        static_cast<qint64>(samples.size()) * qint64{sizeof(float)}) >= 0;
}

#ifdef CAROM_HAS_MULTIMEDIA

class Speaker::Output {
public:
    Output() {
        format_.setSampleRate(sampleRate);
        format_.setChannelCount(1);
        format_.setSampleFormat(QAudioFormat::Float);
        QObject::connect(&feeder_, &QTimer::timeout, &feeder_, [this] { feed(); });
    }

    void strike(double collisions, double seconds) {
        if (!sink_ && (!sinceTried_.isValid() || sinceTried_.hasExpired(retryMs)))
            open();
        if (!sink_)
            return;
        synth_.strike(collisions, seconds);
        sinceStrike_.start();
        feed();
    }

private:
    static constexpr int sampleRate = 48'000;
    static constexpr qint64 bufferMicroseconds = 60'000;
    static constexpr qint64 retryMs = 3'000;
    static constexpr qint64 keepOpenMs = 5'000;

    void open() {
        sinceTried_.start();
        const QAudioDevice device = QMediaDevices::defaultAudioOutput();
        if (device.isNull())
            return;
        sink_ = std::make_unique<QAudioSink>(device, format_);
        sink_->setBufferSize(format_.bytesForDuration(bufferMicroseconds));
        stream_ = sink_->start();
        if (stream_ == nullptr)
            sink_.reset();
        else
            feeder_.start(10);
    }

    /// A device that has gone is closed, and a later strike opens the new default one.
    void feed() {
        if (stream_ == nullptr || sink_->state() == QAudio::StoppedState ||
            sinceStrike_.hasExpired(keepOpenMs) ||
            !feedDevice(synth_, *stream_, sink_->bytesFree())) {
            feeder_.stop();
            sink_.reset();
        }
    }

    ClackSynth synth_{sampleRate};
    QAudioFormat format_;
    std::unique_ptr<QAudioSink> sink_;
    QPointer<QIODevice> stream_; ///< the sink's
    QTimer feeder_;
    QElapsedTimer sinceTried_;
    QElapsedTimer sinceStrike_;
};

#else

class Speaker::Output {
public:
    void strike(double, double) {}
};

#endif

Speaker::Speaker(QObject* parent) : QObject(parent), output_(std::make_unique<Output>()) {}

Speaker::~Speaker() = default;

void Speaker::strike(double collisions, double seconds) {
    output_->strike(collisions, seconds);
}

} // namespace carom::ui
