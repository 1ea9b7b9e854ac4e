#include "core/model/error.h"
#include "tests/support/window_driver.h"
#include "ui/document/scene_files.h"
#include "ui/text/labels.h"

#include <QAction>
#include <QLabel>
#include <QTest>
#include <QXmlStreamReader>

using namespace carom;
using namespace carom::test;
using namespace carom::ui;

namespace {

/// What a translation must keep: each placeholder with its argument and form, markup, patterns of
/// files' names, and the keys that the window puts into words.
QStringList fixedPartsOf(const QString& text) {
    static const QRegularExpression part(
        R"(\{(?<index>\d*)(?<form>[^}]*)\}(?:\.[a-z]+)?|%\d|\[\*\]|</?\w+>|\*\.\w+|\*\*|\n\n)"
        R"(|\b[a-z]{2,}[._][a-z_]{2,})");
    QStringList parts;
    int next = 0;
    for (const QRegularExpressionMatch& match : part.globalMatch(text)) {
        const bool counted = match.hasCaptured(u"index") && match.captured(u"index").isEmpty();
        parts << (counted ? match.captured().insert(1, QString::number(next++)) : match.captured());
    }
    parts.sort();
    return parts;
}

bool mixesNumberedAndPlain(const QString& text) {
    static const QRegularExpression numbered(R"(\{\d)");
    static const QRegularExpression plain(R"(\{[:}])");
    return text.contains(numbered) && text.contains(plain);
}

/// Stands in for a careless translator.
class Careless final : public QTranslator {
public:
    QString translate(const char* /*context*/, const char* source, const char* /*disambiguation*/,
                      int /*count*/) const override {
        return words.value(source);
    }

    QHash<QString, QString> words;
};

} // namespace

/// The translations that are built in, and how words are looked up.
class TranslationsTest : public QObject {
    Q_OBJECT
    TestHome home_;
    Careless* careless_ = nullptr;

private Q_SLOTS:
    void initTestCase() {
        auto careless = std::make_unique<Careless>();
        careless_ = careless.get();
        applyTranslation(std::move(careless));
    }
    void cleanup() { careless_->words.clear(); }

    void eachKeepsItsSourcesPlaceholders_data() {
        QTest::addColumn<QString>("language");
        for (const QString& language : languages().mid(1))
            QTest::newRow(qPrintable(language)) << language;
    }
    void eachKeepsItsSourcesPlaceholders() {
        QFETCH(QString, language);
        QFile file(CAROM_SOURCE_DIR "/resources/translations/carom_" + language + ".ts");
        QVERIFY(file.open(QIODevice::ReadOnly));
        QXmlStreamReader xml(&file);
        QString source;
        QStringList faults;
        int checked = 0;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"source")
                source = xml.readElementText();
            if (xml.name() != u"translation" || xml.attributes().hasAttribute("type"))
                continue;
            const QString words = xml.readElementText();
            if (fixedPartsOf(words) != fixedPartsOf(source) || mixesNumberedAndPlain(words))
                faults << words;
            ++checked;
        }
        QCOMPARE(xml.errorString(), "");
        QVERIFY(checked > 0);
        QCOMPARE(faults.join(" | "), "");
    }

    void aLostOrChangedPlaceholderIsNoticed() {
        const QStringList parts = fixedPartsOf("{} is {:g}, or %1");
        QCOMPARE(fixedPartsOf("%1: {1:g} {0}"), parts);
        for (const char* bad : {"{} {:g}", "{:g} {} %1", "{} {} %1", "{} {:g} %2"})
            QVERIFY2(fixedPartsOf(bad) != parts, bad);
    }

    void aMessageIsInBothLanguages() {
        careless_->words = {{"{} is {:g}", "{1:g} est {0}"}, {"it", "cela"}};
        const InputError error(say("{} is {:g}", say("it"), 0.5));
        QCOMPARE(error.what(), "it is 0.5");
        QCOMPARE(reasonOf(error), "0.5 est cela");
        QCOMPARE(inEnglish([&] { return reasonOf(error); }), "it is 0.5");
    }

    void aBadOrMissingTranslationLeavesEnglish() {
        for (const char* bad : {"{", "}", "{} {} {}", "{7}", "{0} {}", "{:s} {:d}", "{name}", ""}) {
            careless_->words = {{"{} of {}", bad}};
            QCOMPARE(shownText(say("{} of {}", 3, "five")), "3 of five");
        }
    }

    void aUsersOwnWordsStay() {
        Scene scene = loadScene(QString("flock"));
        const QString notes = toQString(scene.notes);
        careless_->words = {{"Flock", "Nuée"}, {notes, "Des boids"}, {"Ideal gas", "Gaz parfait"}};
        QCOMPARE(Secrets().title(scene), "Nuée");
        QCOMPARE(Secrets().notes(scene), "Des boids");
        scene.title = "Ideal gas"; // another preset's, by chance
        QCOMPARE(Secrets().title(scene), "Ideal gas");
        scene.title = "Flock";
        scene.notes = "Flock";
        QCOMPARE(Secrets().title(scene), "Flock");
        QCOMPARE(Secrets().notes(scene), "Flock");
    }

    void theMenuStoresAChoice() {
        WindowDriver driver;
        QVERIFY(driver.find<QAction>("language-system").isChecked());
        QCOMPARE(driver.find<QAction>("language-en").text(), "English");
        QVERIFY(driver.find<QAction>("language-es").text().startsWith("Español"));
        QVERIFY(driver.find<QAction>("language-fr").text().startsWith("Français"));
        QString notice;
        driver.expectMessage(QMessageBox::Ok, &notice);
        driver.trigger("language-de");
        driver.awaitDialogs();
        QVERIFY2(notice.contains("auf Deutsch"), qPrintable(notice));
        QCOMPARE(chosenLanguage(), "de");
        QVERIFY(WindowDriver().find<QAction>("language-de").isChecked());
        chooseLanguage("tlh"); // as a later release may leave it
        QCOMPARE(chosenLanguage(), "");
    }
};

QTEST_MAIN(TranslationsTest)
#include "translations_test.moc"
