#pragma once

#include <QObject>

#include <memory>

class QIODevice;

namespace carom::ui {

class ClackSynth;

/// Fills the room that a device's stream has. False if the device has gone, which Qt tells by a
/// negative room or a failed write.
bool feedDevice(ClackSynth& synth, QIODevice& stream, qsizetype bytesFree);

/// Plays a ClackSynth on the default audio device, which it opens only while there is sound. The
/// only user of Qt Multimedia: without that, or without a device, it does nothing.
class Speaker : public QObject {
public:
    explicit Speaker(QObject* parent);
    ~Speaker() override;

    /// As ClackSynth::strike.
    void strike(double collisions, double seconds);

private:
    class Output;
    std::unique_ptr<Output> output_;
};

} // namespace carom::ui
