#pragma once

#include <QObject>

#include <memory>

namespace carom::ui {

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
