#pragma once

#include "core/model/rational.h"

#include <QElapsedTimer>
#include <QObject>

namespace carom::ui {

class Controller;
class Speaker;

/// Sounds a clack at each collision. Silent with no audio device, or without Qt Multimedia.
class Clacker : public QObject {
    Q_OBJECT

public:
    explicit Clacker(Controller& controller, QObject* parent = nullptr);

    void setMuted(bool muted) { muted_ = muted; }

Q_SIGNALS:
    /// Collisions have been handed to the speaker.
    void clacked(double collisions);

private:
    void listen();

    Controller& controller_;
    Speaker* speaker_;
    Integer heard_;
    QElapsedTimer sinceView_;
    bool muted_ = false;
};

} // namespace carom::ui
