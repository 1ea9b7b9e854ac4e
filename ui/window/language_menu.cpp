#include "ui/window/language_menu.h"

#include "ui/text/language.h"

#include <QActionGroup>
#include <QLocale>
#include <QMessageBox>

namespace carom::ui {
namespace {

//: This translation's entry in View → Language: its own name, and not the word for English.
constexpr auto ownName = phrase("English");
//: With this translation's language in place of English.
constexpr auto restartNotice = phrase("Carom will be in English from its next start.");

QString wordsIn(const QString& language, const char* words, const QString& otherwise) {
    const QString own = translationFor(language)->translate(sourceContext, words);
    return language == "en" ? words : own.isEmpty() ? otherwise : own;
}

void announceLanguage(QWidget& window, const QString& chosen) {
    const QString notice = wordsIn(resolvedLanguage(chosen), restartNotice,
                                   QObject::tr("The language changes at Carom's next start."));
    auto* box =
        new QMessageBox(QMessageBox::Information, "Carom", notice, QMessageBox::Ok, &window);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace

QMenu* makeLanguageMenu(QWidget& window) {
    auto* menu = new QMenu(QObject::tr("Lang&uage"), &window);
    auto* group = new QActionGroup(menu);
    const auto add = [&](const QString& language, const QString& text) {
        QAction* action = group->addAction(menu->addAction(text));
        action->setObjectName("language-" + (language.isEmpty() ? "system" : language));
        action->setCheckable(true);
        action->setChecked(language == chosenLanguage());
        QObject::connect(action, &QAction::triggered, &window, [&window, language] {
            if (language == chosenLanguage())
                return;
            chooseLanguage(language);
            announceLanguage(window, language);
        });
    };
    add({}, QObject::tr("As the &System"));
    for (const QString& language : languages())
        add(language, wordsIn(language, ownName, QLocale(language).nativeLanguageName()));
    return menu;
}

} // namespace carom::ui
