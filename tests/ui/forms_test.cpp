#include "core/model/error.h"
#include "tests/support/scenes.h"
#include "tests/support/window_driver.h"
#include "ui/forms/number_field.h"
#include "ui/help/markdown_view.h"
#include "ui/text/number_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTableView>
#include <QTest>
#include <QTextBlock>

using namespace carom;
using namespace carom::ui;
using namespace carom::test;

namespace {

QDialog& openSettings(WindowDriver& driver, const QString& page) {
    driver.press(Qt::Key_F2);
    auto& dialog = driver.find<QDialog>("settingsDialog");
    auto& pages = driver.find<QListWidget>("sections", &dialog);
    pages.setCurrentItem(pages.findItems(page, Qt::MatchExactly).value(0));
    return dialog;
}

/// Balls at rest on a lattice of pitch 2, ball n with mass n + 1.
Scene lattice(int count) {
    Scene scene = sceneWith(Experiment::Balls, {"box.width=400", "box.height=400"});
    for (int n = 0; n < count; ++n) {
        const auto [row, column] = std::div(n, 199);
        scene.balls().balls.push_back({{1.0 + 2 * column, 1.0 + 2 * row}, {}, 0.5, n + 1.0});
    }
    return scene;
}

} // namespace

class FormsTest : public QObject {
    Q_OBJECT
    TestHome home_;

private Q_SLOTS:
    void readsNumbersAsPeopleTypeThem_data() {
        QTest::addColumn<QString>("english");
        QTest::addColumn<QString>("german");
        const auto same = [](const char* text, const char* read) {
            QTest::newRow(text) << read << read;
        };
        same("0.5", "0.5");
        same("0,5", "0.5");
        same("-0,125", "-0.125");
        same("1.125", "1.125");
        same("1,000,000", "1000000");
        same("1.000.000", "1000000");
        same("1,000.5", "1000.5");
        same("1.000,5", "1000.5");
        same("10 000", "10000");
        same("10'000,25", "10000.25");
        same("1,00,000", "100000");
        same("1234,567", "1234.567");
        same("1,5e3", "1.5e3");
        same("1/60", "1/60");
        same(" 100^50 ", "100^50");
        same("100⁵⁰", "100^50");
        same("10⁻³", "10^-3");
        QTest::newRow("10,000") << "10000" << "10.000";
        QTest::newRow("1/1,000") << "1/1000" << "1/1.000";
    }
    void readsNumbersAsPeopleTypeThem() {
        QFETCH(QString, english);
        QFETCH(QString, german);
        const QString text = QTest::currentDataTag();
        QCOMPARE(readTypedNumber(text, QLocale("en_US")).spelling(), english.toStdString());
        QCOMPARE(readTypedNumber(text, QLocale("de_DE")).spelling(), german.toStdString());
    }

    void refusesWhatIsNoNumber() {
        for (const char* text :
             {"", "ten", "1,2,3", "1,00.5", "1.2.3", "1 2", "nan", "10^10^10", "1/0", "5 kg", ","})
            QVERIFY_THROWS_EXCEPTION(InputError, readTypedNumber(text, QLocale::c()));
    }

    void fieldShowsWhatItUnderstoodAndMarksWhatItDidNot() {
        NumberField field;
        field.setRange({.positive = true});
        field.setUnit("kg");
        field.show();
        const QSignalSpy edits(&field, &NumberField::edited);
        auto* line = field.findChild<QLineEdit*>();
        field.setNumber(Number::parse("100^50"));
        QCOMPARE(line->text(), "100⁵⁰");
        QCOMPARE(field.number().spelling(), "100^50");
        line->setText("100^2");
        QCOMPARE(line->accessibleDescription(), QString("= 10\u202f000 kg"));
        line->setText("1/60");
        QCOMPARE(line->accessibleDescription(), QString("≈ 0.0166667 kg"));
        QTest::keyClick(line, Qt::Key_Return);
        QCOMPARE(edits.size(), 1);
        QVERIFY(field.number().exact() == Rational(1, 60));

        line->setText("-3");
        QTest::keyClick(line, Qt::Key_Return);
        QCOMPARE(edits.size(), 1);
        QVERIFY(!field.isValid());
        QCOMPARE(WindowDriver::shownError(field), QString("It must be above 0."));
        line->setText("3");
        QCOMPARE(WindowDriver::shownError(field), QString());
    }

    void shortFormRefusesInPlaceAndLosesNothing() {
        WindowDriver driver;
        const QWidget& form = driver.find("shortForm");
        driver.type("restitution.bodies", "1.5");
        QVERIFY(WindowDriver::shownError(form).contains("from 0 to 1"));
        driver.type("restitution.bodies", "1");
        driver.find<QComboBox>("engine").setCurrentText("event");
        driver.type("big.mass", "100^50"); // good alone, and too much for this engine
        QVERIFY(WindowDriver::shownError(form).contains("exact"));
        QCOMPARE(driver.document.scene().blocks().big.mass.value(), 1e4);
        QCOMPARE(driver.document.undoStack().count(), 1);
    }

    void digitsShortcutSetsTheRatioInAnyBase() {
        WindowDriver driver;
        const auto& digits = driver.find<QSpinBox>("digits");
        QCOMPARE(digits.value(), 3);
        driver.type("digits", "12");
        driver.trigger("runToEnd");
        QCOMPARE(driver.count(), QString("314159265358"));

        driver.type("small.mass", "0,5");
        QCOMPARE(digits.value(), 0);
        driver.type("digits", "4");
        QCOMPARE(driver.document.scene().blocks().big.mass.value(), 5e5);
        driver.type("base", "base 2");
        driver.trigger("runToEnd");
        QCOMPARE(driver.count(), QString("11001"));
    }

    void dialogAppliesCancelsAndRestoresDefaults() {
        WindowDriver driver;
        QDialog& dialog = openSettings(driver, "Big block");
        driver.type("big.mass", "1,000,000", &dialog);
        QVERIFY(!driver.document.isModified());
        click(dialog, QDialogButtonBox::Apply);
        QCOMPARE(driver.find<NumberField>("big.mass", &driver.find("shortForm")).number().value(),
                 1e6);
        click(dialog, QDialogButtonBox::RestoreDefaults);
        QCOMPARE(driver.find<NumberField>("big.mass", &dialog).number().value(), 100.0);
        click(dialog, QDialogButtonBox::Cancel);
        driver.trigger("runToEnd");
        QCOMPARE(driver.count(), QString("3141"));
    }

    void dialogTurnsToTheValueAtFault() {
        WindowDriver driver;
        QDialog& dialog = openSettings(driver, "Big block");
        driver.type("big.position", "1.2", &dialog); // inside the small block
        driver.find<QListWidget>("sections").setCurrentRow(0);
        click(dialog, QDialogButtonBox::Ok);
        QVERIFY(dialog.isVisible());
        QVERIFY(WindowDriver::shownError(dialog).contains("overlap"));
        QVERIFY(!driver.document.isModified());
    }

    void dialogHasEveryParameter() {
        for (const Experiment experiment : {Experiment::Blocks, Experiment::Balls}) {
            WindowDriver driver(Scene::of(experiment));
            const QDialog& dialog = openSettings(driver, "Scene");
            for (const Section& section : sections(experiment)) {
                for (const Parameter& parameter : section.parameters) {
                    if (!parameter.insteadOf.empty() || parameter.kind == Parameter::Kind::Names)
                        continue;
                    QString key = QString::fromStdString(Address{&section, &parameter}.key());
                    if (parameter.kind == Parameter::Kind::Point)
                        key += ".y";
                    QVERIFY2(dialog.findChild<QWidget*>(key.remove(".0")), qPrintable(key));
                }
            }
            click(dialog, QDialogButtonBox::Ok);
            QCOMPARE(driver.document.undoStack().count(), 0);
        }
    }

    void dialogEditsALongList() {
        WindowDriver driver(lattice(20'000));
        QDialog& dialog = openSettings(driver, "Balls");
        auto& table = driver.find<QTableView>("ballList");
        table.selectRow(19'998);
        driver.type("ball.radius", "0,25", &dialog);
        table.selectRow(1);
        driver.find<QPushButton>("ballRemove").click();
        driver.find<QPushButton>("ballAdd").click();
        table.selectRow(0);
        click(dialog, QDialogButtonBox::Ok); // the new ball is in a corner, half outside
        QCOMPARE(table.currentIndex().row(), 19'999);
        QVERIFY(!WindowDriver::shownError(dialog).isEmpty());
        driver.type("ball.position.x", "300", &dialog);
        driver.type("ball.position.y", "300", &dialog);
        driver.find<QCheckBox>("flock").click();
        click(dialog, QDialogButtonBox::Ok);

        const balls::Setup& setup = driver.document.scene().balls();
        QCOMPARE(setup.balls.size(), 20'000U);
        QCOMPARE(setup.balls[1].mass.value(), 3.0);
        QCOMPARE(setup.balls[19'997].radius.value(), 0.25);
        QCOMPARE(setup.balls[19'999].position.y.value(), 300.0);
        QVERIFY(setup.flock.has_value());
    }

    void notesLoadNothingAndShowHtmlAsText() {
        QImage picture(8, 8, QImage::Format_RGB32);
        picture.fill(Qt::red);
        const QString path = home_.path("red.png");
        QVERIFY(picture.save(path));
        MarkdownView view;
        view.showMarkdown(
            QString("**Bold** ![a square](%1)\n\n<img src=\"%1\"> <b>raw</b>").arg(path));
        QVERIFY(view.toPlainText().startsWith("Bold [a square]"));
        QVERIFY(view.toPlainText().contains("<b>raw</b>"));
        QVERIFY(!view.toPlainText().contains(QChar::ObjectReplacementCharacter));
        QVERIFY(!view.toHtml().contains("<img"));
    }

    void notesKeepANumberWithItsUnit() {
        MarkdownView view;
        view.showMarkdown("It takes **6.7\ns** at y = 6, or 3 more.\n\n```\nx = 2 m\n```");
        QCOMPARE(view.document()->firstBlock().text().replace(QChar::Nbsp, '~'),
                 "It takes 6.7~s at y~= 6, or 3 more.");
        QCOMPARE(view.document()->firstBlock().next().text(), "x = 2 m");
    }
};

QTEST_MAIN(FormsTest)
#include "forms_test.moc"
