#pragma once

#include <QTranslator>

namespace carom::test {

/// Disguises every letter and doubles every vowel, which makes text about a third longer. Whatever
/// still has plain letters was never offered for translation.
class PseudoLanguage final : public QTranslator {
public:
    QString translate(const char* context, const char* source, const char* disambiguation,
                      int count) const override;
};

/// Each text of a window, its actions, lists and tool tips that has a word in plain letters, other
/// than a unit, a key or a name.
QStringList untranslatedText(QWidget& window);

} // namespace carom::test
