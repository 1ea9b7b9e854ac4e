#pragma once

#include "ui/text/language.h"

#include <QLabel>

#include <string_view>

namespace carom::ui {

inline QString toQString(std::string_view utf8) {
    return QString::fromUtf8(QByteArrayView(utf8));
}

/// A message of the core, which opens in lower case, as a sentence of its own in plain words.
QString asSentence(QString message);

/// Broken at the space nearest its middle. A single word goes on the second line.
QString onTwoLines(QString text);

/// Shows its text as it is, never as HTML.
QLabel* plainLabel(const QString& text = {}, QWidget* parent = nullptr);
/// Small, muted and wrapped, for help.
QLabel* helpLabel(const QString& text = {}, QWidget* parent = nullptr);
/// Bold, and `scale` times the usual size.
QLabel* headingLabel(const QString& text, double scale = 1, QWidget* parent = nullptr);

/// A tool tip that shows `text` as it is, wrapped.
QString plainToolTip(const QString& text);

/// The reason why a value is bad, with any keys in its tool tip. It takes no room while there is
/// none.
class ErrorLabel final : public QLabel {
public:
    explicit ErrorLabel(QWidget* parent = nullptr);
    void setReason(const QString& reason);

protected:
    void changeEvent(QEvent* event) override;

private:
    void recolour();
};

} // namespace carom::ui
