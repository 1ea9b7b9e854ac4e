#pragma once

#include <QLineEdit>

namespace carom::ui {

/// A colour in hex, with a swatch that opens a few to choose from. A choice ends the editing, as
/// Enter does.
class ColourField final : public QLineEdit {
public:
    ColourField();

private:
    void offerColours();
    void choose(const QString& colour);
};

} // namespace carom::ui
