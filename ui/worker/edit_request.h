#pragma once

#include "ui/document/document.h"

namespace carom::ui {

/// An edit on its way from a tool or a form to the run, which alone knows where it falls.
struct EditRequest {
    balls::Edit edit;
    QString text; ///< of its undo step
    Gesture gesture = 0;
    quint64 generation = 0; ///< of the script that it was made on
};

/// The way back, to the Document. Every request gets one.
struct EditReply {
    EditRequest request;
    /// With the edit in it; none if it was refused, or was made on an older script.
    std::optional<Script> script = std::nullopt;
};

} // namespace carom::ui
