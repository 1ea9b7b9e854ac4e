#pragma once

#include "core/model/text.h"

#include <QStringList>
#include <QTranslator>

#include <exception>
#include <memory>

/// The window's language. It is set once, before anything is made that holds words.
namespace carom::ui {

/// The two contexts of a translation: all the source, whichever class says it, and the presets.
inline constexpr const char* sourceContext = "Carom";
inline constexpr const char* presetContext = "Presets";

/// "en", then the code of each translation that is built in.
QStringList languages();
/// A built-in translation; an empty one for English.
std::unique_ptr<QTranslator> translationFor(const QString& language);
/// The chosen one, or with none the first of the system's that Carom has, or else "en".
QString resolvedLanguage(const QString& chosen);

/// The user's choice, or empty to follow the system.
QString chosenLanguage();
void chooseLanguage(const QString& language);

/// For Carom's words and Qt's own. Empty follows the system.
void applyLanguage(const QString& language);
void applyTranslation(std::unique_ptr<QTranslator> translation);

/// While one lives, this thread's words are in English: for what is made to be written to a file.
class InEnglish {
public:
    InEnglish();
    ~InEnglish();
    InEnglish(const InEnglish&) = delete;
    InEnglish& operator=(const InEnglish&) = delete;
};

auto inEnglish(const auto& make) {
    const InEnglish scope;
    return make();
}

bool speaksEnglish();

/// Of a phrase().
QString translated(std::string_view phrase);
QString shownText(const Text& text);
/// Its message, translated if it is an Error.
QString reasonOf(const std::exception& error);

} // namespace carom::ui
