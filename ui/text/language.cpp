#include "ui/text/language.h"

#include "core/model/error.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QSettings>

#include <atomic>

namespace carom::ui {
namespace {

constexpr auto translationsFolder = ":/translations";
constexpr auto languageSetting = "language";

std::atomic<bool> translating = false;
thread_local int englishScopes = 0;

/// A translation that serves every class's tr(), and is silent within InEnglish.
class ScopedTranslation final : public QTranslator {
public:
    explicit ScopedTranslation(std::unique_ptr<QTranslator> words)
        : QTranslator(QCoreApplication::instance()), words_(std::move(words)) {}

    [[nodiscard]] bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* disambiguation,
                      int count) const override {
        if (englishScopes > 0)
            return {};
        return words_->translate(qstrcmp(context, presetContext) == 0 ? presetContext
                                                                      : sourceContext,
                                 source, disambiguation, count);
    }

private:
    std::unique_ptr<QTranslator> words_;
};

} // namespace

QStringList languages() {
    QStringList codes{"en"};
    for (const QFileInfo& file : QDir(translationsFolder).entryInfoList({"carom_*.qm"}))
        codes << file.baseName().section('_', 1);
    return codes;
}

std::unique_ptr<QTranslator> translationFor(const QString& language) {
    auto translation = std::make_unique<QTranslator>();
    std::ignore = translation->load("carom_" + language, translationsFolder);
    return translation;
}

QString resolvedLanguage(const QString& chosen) {
    if (!chosen.isEmpty())
        return chosen;
    const QStringList known = languages();
    for (const QString& wish : QLocale::system().uiLanguages()) {
        const QString whole = QLocale(wish).name();
        for (const QString& code : {whole, whole.section('_', 0, 0)})
            if (known.contains(code))
                return code;
    }
    return known.first();
}

QString chosenLanguage() {
    const QString stored = QSettings().value(languageSetting).toString();
    return languages().contains(stored) ? stored : QString();
}

void chooseLanguage(const QString& language) {
    QSettings().setValue(languageSetting, language);
}

void applyLanguage(const QString& language) {
    const QString code = resolvedLanguage(language);
    if (code == "en")
        return;
    applyTranslation(translationFor(code));
    // Installed last, so that Qt's own dialogs ask it first.
    auto* qtWords = new QTranslator(QCoreApplication::instance());
    if (qtWords->load("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(qtWords);
}

void applyTranslation(std::unique_ptr<QTranslator> translation) {
    QCoreApplication::installTranslator(new ScopedTranslation(std::move(translation)));
    translating = true;
    setTranslator([](std::string_view phrase) { return translated(phrase).toStdString(); });
}

InEnglish::InEnglish() {
    ++englishScopes;
}

InEnglish::~InEnglish() {
    --englishScopes;
}

bool speaksEnglish() {
    return !translating || englishScopes > 0;
}

QString translated(std::string_view phrase) {
    return QCoreApplication::translate(sourceContext, std::string(phrase).c_str());
}

QString shownText(const Text& text) {
    return QString::fromStdString(speaksEnglish() ? text.english() : text.translated());
}

QString reasonOf(const std::exception& error) {
    return shownText(messageOf(error));
}

} // namespace carom::ui
