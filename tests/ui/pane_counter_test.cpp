#include "tests/ui/pane_rig.h"
#include "ui/card/collision_card.h"
#include "ui/count/collision_counter.h"
#include "ui/count/digits_view.h"
#include "ui/sound/clack_synth.h"
#include "ui/sound/clacker.h"

#include <QAbstractScrollArea>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QToolButton>

using namespace carom;
using namespace carom::ui;

namespace {

QString labelText(const QWidget& parent, const QString& name) {
    const auto* label = parent.findChild<QLabel*>(name);
    return label->isVisibleTo(&parent) ? label->text() : QString();
}

struct Counting : test::PaneRig {
    explicit Counting(std::initializer_list<std::string_view> changes)
        : PaneRig(test::sceneWith(Experiment::Blocks, changes)) {
        counter.resize(290, 350);
        counter.show();
    }
    [[nodiscard]] QString notes() const { return labelText(counter, "countNotes"); }

    CollisionCounter counter{controller};
};

CollisionRow firstRow(const Scene& scene) {
    return Run(Script::of(scene)).rows(1, 1, Rational(10)).at(0);
}

/// What the card's button copies, by each row's first two cells.
QMap<QString, QStringList> copiedTable(const CollisionCard& card) {
    card.findChild<QToolButton*>("copyCard")->click();
    QMap<QString, QStringList> rows;
    for (const QString& line : QGuiApplication::clipboard()->text().split('\n', Qt::SkipEmptyParts))
        rows[line.section('\t', 0, 1).simplified()] = line.split('\t').mid(2);
    return rows;
}

/// A second of sound, struck at that rate in frames of 1/50 s.
std::vector<float> soundAt(double rate) {
    ClackSynth synth(48'000);
    std::vector<float> samples(48'000);
    for (std::size_t frame = 0; frame < 50; ++frame) {
        const double due =
            std::floor(rate * double(frame + 1) / 50) - std::floor(rate * double(frame) / 50);
        if (due > 0)
            synth.strike(due, 0.02);
        synth.render(std::span(samples).subspan(frame * 960, 960));
    }
    return samples;
}

/// How often the sound starts after 5 ms or more of quiet.
int onsetsIn(const std::vector<float>& samples) {
    int onsets = 0;
    int quiet = 240;
    for (const float sample : samples) {
        const bool loud = std::abs(sample) > 0.01F;
        onsets += loud && quiet >= 240 ? 1 : 0;
        quiet = loud ? 0 : quiet + 1;
    }
    return onsets;
}

} // namespace

class PaneCounterTest : public QObject {
    Q_OBJECT

    QTemporaryDir noSoundServer_;

private Q_SLOTS:
    void everyRowOfDigitsShowsAfterANarrowing() {
        DigitsView digits;
        digits.setTypeSize(56);
        digits.setDigits(QString(51, '7'), 0, false);
        digits.resize(280, 100);
        digits.show();
        const int wideHeight = digits.height();
        digits.resize(190, wideHeight);
        QVERIFY(digits.height() > wideHeight);
        QCOMPARE(digits.viewport()->height(), digits.height());
    }

    void initTestCase() {
        QLocale::setDefault(QLocale::c());
        qputenv("PULSE_SERVER", "unix:" + noSoundServer_.filePath("none").toLocal8Bit());
        qputenv("PIPEWIRE_REMOTE", noSoundServer_.filePath("none").toLocal8Bit());
    }

    void endsOnProvedDigitsOfPi() {
        Counting rig({"big.mass=10000"});
        QTRY_VERIFY(labelText(rig.counter, "prediction").endsWith("314"));
        QCOMPARE(labelText(rig.counter, "provedMark"), "");
        rig.seek(Goal::atCollision(31));
        QCOMPARE(labelText(rig.counter, "provedMark"), "proved so far");
        QCOMPARE(rig.counter.text(), "31");
        QCOMPARE(rig.counter.digitsOfPi(), 0);
        rig.seek(Goal::end());
        QCOMPARE(rig.counter.text(), "314");
        QCOMPARE(rig.counter.digitsOfPi(), 3);
        QCOMPARE(labelText(rig.counter, "provedMark"), "✓ proved");
        QVERIFY(!test::extentOf(rig.counter.grab().toImage(), rig.colours().accent()).isEmpty());
        rig.counter.setPredictionVisible(false);
        QCOMPARE(labelText(rig.counter, "prediction"), "");
    }

    void scrollsAndCopiesAThousandDigits() {
        Counting rig({"big.mass=100^999"});
        rig.seek(Goal::end());
        QTRY_COMPARE(rig.counter.digitsOfPi(), 1000);
        QVERIFY(rig.counter.findChild<QAbstractScrollArea*>()->verticalScrollBar()->maximum() > 0);
        QVERIFY(rig.counter.minimumSizeHint().width() <= 290);
        rig.counter.findChild<QToolButton*>("copyCount")->click();
        const QString copied = QGuiApplication::clipboard()->text();
        QCOMPARE(copied.size(), 1000);
        QVERIFY(copied.startsWith("31415926535897932384") && copied.endsWith("216420198"));
    }

    void explainsARatioThatIsNoPower() {
        Counting rig({"big.mass=1000"});
        rig.seek(Goal::end());
        QCOMPARE(rig.counter.text(), "99");
        QTRY_VERIFY(rig.notes().contains("no power of 100") && rig.notes().contains("√1000"));
        QCOMPARE(rig.counter.digitsOfPi(), 0);
    }

    void countsInAnyBase() {
        Counting rig({"big.mass=4^6"});
        rig.counter.setBase(2);
        rig.seek(Goal::end());
        QCOMPARE(rig.counter.text(), "11001001");
        QTRY_COMPARE(rig.counter.digitsOfPi(), 8);
        QVERIFY(!rig.notes().contains("no power"));
    }

    void showsALastDigitThatIsNotPis() {
        // π/atan(1/7) is 22.14, while 7π is 21.99: in base 7, 31 collisions against π's 3.0.
        Counting rig({"big.mass=49"});
        rig.counter.setBase(7);
        rig.seek(Goal::end());
        QCOMPARE(rig.counter.text(), "31");
        QTRY_VERIFY(rig.notes().contains("ends in 1 where π has 0"));
        QCOMPARE(rig.counter.digitsOfPi(), 1);
    }

    void saysHowFarNaiveIsFromTheProof() {
        Counting rig({"big.mass=100^4", "engine=naive"});
        rig.seek(Goal::end());
        const int missed = 31415 - rig.counter.text().toInt();
        QVERIFY(missed > 0);
        QTRY_VERIFY(rig.notes()
                        .remove(QChar(0x202f))
                        .contains(QString("%1 short of the proved count, 31415").arg(missed)));
        QCOMPARE(labelText(rig.counter, "provedMark"), "");
    }

    void explainsACollapse() {
        Counting rig({"restitution.bodies=0.5"});
        rig.seek(Goal::end());
        QCOMPARE(rig.counter.text(), "∞");
        const std::string& explanation = rig.controller.view()->frame.report.explanation.english();
        QVERIFY(!explanation.empty() && rig.notes().contains(QString::fromStdString(explanation)));
    }

    void isPlainForBalls() {
        Counting rig({});
        rig.counter.setBase(2);
        Scene scene = Scene::of(Experiment::Balls);
        scene.balls().balls = {{{5.0, 5.0}, {1000.0, 0.0}, 0.1}};
        rig.document.open(scene);
        rig.seek(Goal::atTime(1));
        QCOMPARE(rig.counter.text(), "102");
        QCOMPARE(labelText(rig.counter, "prediction") + rig.notes(), "");
    }

    void cardBalancesTheBlocksBooks() {
        for (const std::string_view engine : {"engine=exact", "engine=event"}) {
            Counting rig({engine});
            CollisionCard card(rig.controller, rig.pane);
            card.showCollision(firstRow(rig.document.scene()));
            QCOMPARE(labelText(card, "cardHeading"), "Collision 1, at 1.5 s");
            const auto table = copiedTable(card);
            QCOMPARE(table["Mass (kg)"].join(' '), "1 100 101");
            QCOMPARE(table["Velocity (m/s) before"].join(' '), "0 -1");
            QCOMPARE(table["Velocity (m/s) after"].at(0).toDouble(), -200.0 / 101);
            QCOMPARE(table["Momentum (kg·m/s) after"].at(1).toDouble(), -9900.0 / 101);
            QCOMPARE(table["Momentum (kg·m/s) after"].at(2), "-100");
            QCOMPARE(table["Kinetic energy (J) after"].at(2), "50");
            QVERIFY(std::ranges::count(card.findChildren<QLabel*>(), "−98.02", &QLabel::text) == 1);
            QVERIFY(labelText(card, "cardImpulse").contains("1.9802"));
            QVERIFY(test::extentOf(card.grab().toImage(), rig.colours().series[Blue]).width() >
                    100);
        }
    }

    void cardGivesEachBallItsColourInThePane() {
        Scene scene = Scene::of(Experiment::Balls);
        scene.balls().balls = {{{3.0, 5.0}, {1.0, 0.0}, 0.5, 9.0}, {{5.0, 5.0}, {}}};
        test::PaneRig rig(scene);
        CollisionCard card(rig.controller, rig.pane);
        card.resize(400, 400);
        card.showCollision(firstRow(scene));
        for (const char* overlay : {"overlay-grid", "overlay-colour-mass"}) {
            rig.action(overlay).trigger();
            const QImage diagram = card.grab().toImage();
            const auto arrowsOf = [&](Vec2 ball) {
                return test::extentOf(
                    diagram, rig.image().pixelColor(rig.view.camera().toPixel(ball).toPoint()));
            };
            // Only the heavy ball has momentum before, in the left panel.
            QVERIFY(arrowsOf({3, 5}).left() < 50 && !arrowsOf({5, 5}).isEmpty());
            QVERIFY(arrowsOf({5, 5}).left() > 50);
        }
    }

    void cardKnowsTheMassOfAnErasedBall() {
        Scene scene = test::sceneWith(Experiment::Balls, {"restitution.bodies=0.5"});
        scene.balls().balls = {{{3.0, 5.0}, {1.0, 0.0}, 0.5, 2.0}, {{5.0, 5.0}, {}}};
        test::PaneRig rig(scene);
        rig.seek(Goal::atTime(2));
        rig.controller.edit(balls::RemoveBall{0}, "Remove");
        QTRY_COMPARE(rig.controller.view()->frame.balls().balls.size(), 1U);
        CollisionCard card(rig.controller, rig.pane);
        card.showCollision(firstRow(scene));
        const auto table = copiedTable(card);
        QCOMPARE(table["Mass (kg)"].join(' '), "2 1 3");
        QCOMPARE(table["Momentum (kg·m/s) after"].join(' '), "1 1 2");
        QCOMPARE(table["Kinetic energy (J) after"].at(2), "0.75");
    }

    void cardKeepsHeadOnArrowsApartAndNamesAsText() {
        for (const bool upright : {false, true}) {
            Scene scene = Scene::of(Experiment::Balls);
            scene.balls().balls = {{{3.0, 3.0}, {2.0, 0.0}, 0.5, 3.0}, {{6.0, 3.0}, {-1.0, 0.0}}};
            if (upright)
                scene.balls().balls = {{{3.0, 3.0}, {0.0, 2.0}, 0.5, 3.0},
                                       {{3.0, 6.0}, {0.0, -1.0}}};
            scene.balls().balls[0].name = balls::Name("=1+1");
            test::PaneRig rig(scene);
            CollisionCard card(rig.controller, rig.pane);
            card.showCollision(firstRow(scene));
            card.show();
            QCOMPARE(copiedTable(card)[""].join('|'), "'=1+1|Ball 1|Total");
            const QImage whole = card.findChild<QWidget*>("momentumDiagram")->grab().toImage();
            const QImage before = whole.copy(0, 0, whole.width() / 2, whole.height() - 24);
            const QRect heavy = test::extentOf(before, rig.colours().series[Blue]);
            const QRect light = test::extentOf(before, rig.colours().series[Orange]);
            QVERIFY(!heavy.isEmpty() && !light.isEmpty() && !heavy.intersects(light));
        }
    }

    void clacksMergeIntoABuzz() {
        QCOMPARE(onsetsIn(soundAt(0)), 0);
        QCOMPARE(onsetsIn(soundAt(5)), 5);
        for (const double rate : {300.0, 1e18}) {
            const std::vector<float> buzz = soundAt(rate);
            QCOMPARE(onsetsIn(buzz), 1);
            QVERIFY(
                std::ranges::all_of(buzz, [](float sample) { return std::abs(sample) < 0.9F; }));
        }
    }

    void clackerHearsStepsButNotJumpsOrMute() {
        Counting rig({});
        Clacker clacker(rig.controller);
        const QSignalSpy clacks(&clacker, &Clacker::clacked);
        rig.seek(Goal::atCollision(1));
        QCOMPARE(clacks.size(), 1);
        rig.seek(Goal::atCollision(20));
        clacker.setMuted(true);
        rig.seek(Goal::atCollision(21));
        QCOMPARE(clacks.size(), 1);
    }
};

QTEST_MAIN(PaneCounterTest)
#include "pane_counter_test.moc"
