// Pistons, thermal walls and scheduled changes, worked in the real window.
#include "core/balls/piston/axial_motion.h"
#include "core/io/scene_file.h"
#include "tests/support/window_workshop.h"
#include "ui/balls/warmth.h"
#include "ui/card/collision_account.h"
#include "ui/plots/held_runs.h"
#include "ui/studies/ready_sweeps.h"
#include "ui/window/timeline_slider.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QTableView>

#include <fmt/format.h>

#include <numbers>

using namespace carom;
using namespace carom::test;
using namespace carom::ui;

namespace {

/// m: a little more than two pixels of the pane.
constexpr double byHand = 0.08;

/// At 100 J, in the left 8 m of the box.
std::string gas(int count = 200) {
    return fmt::format(
        "[[fill]]\ncount = {}\nradius = 0.02\ntemperature = 100\nregion = [[0, 0], [8, 10]]\n",
        count);
}
const std::string piston = "[[piston]]\nposition = 8\n";

std::string changeAt(double time, std::string_view key, std::string_view value) {
    return fmt::format("[[change]]\ntime = {}\nkey = \"{}\"\nvalue = {}\n", time, key, value);
}

struct HeatShop : Workshop {
    using Workshop::Workshop;

    [[nodiscard]] const balls::Piston& piston() const { return world().pistons.at(0); }

    /// Drags the piston by its handle, and lets go once it has arrived.
    void push(double to) {
        const QPoint rod(22, 0);
        QTest::mousePress(surface(), Qt::LeftButton, {}, pixel({piston().position, 5}) + rod);
        QTest::mouseMove(surface(), pixel({to, 5}) + rod, 1);
        waitUntil([this] { return piston().stop && piston().velocity == 0; }, "it never arrived");
        controller.pause();
        settle();
        QTest::mouseRelease(surface(), Qt::LeftButton, {}, pixel({to, 5}) + rod);
    }
    QDialog& openSettings(const QString& page) {
        press(Qt::Key_F2);
        turnTo(page);
        return find<QDialog>("settingsDialog");
    }
    void turnTo(const QString& page) const {
        auto& pages = find<QListWidget>("sections");
        pages.setCurrentItem(pages.findItems(page, Qt::MatchExactly).value(0));
    }
};

const Curve& curveOf(const Figure& figure, const QString& name) {
    return figure.curves.at(
        std::size_t(std::ranges::find(figure.curves, name, &Curve::name) - figure.curves.begin()));
}

/// The first number after those words.
double numberAfter(QString text, const QString& words) {
    const QRegularExpression number(words + R"(\s*([\d.]+))");
    return number.match(text.remove(QChar(0x202f))).captured(1).toDouble();
}

} // namespace

class HeatWindowTest : public QObject {
    Q_OBJECT
    TestHome home_;

private Q_SLOTS:
    void aPlainSceneShowsNoneOfIt() {
        const HeatShop shop(gas(20));
        QVERIFY(!shop.shows("box.temperature.own"));
        QVERIFY(!shop.paneText().contains("Pressure"));
    }

    void aPistonIsPlacedMovedCopiedAndErased() {
        HeatShop shop("");
        shop.press(Qt::Key_I);
        shop.draw({{4, 2}});
        QVERIFY(shop.piston().axis == balls::Axis::X);
        COMPARE_WITHIN(shop.piston().position, 4, byHand);
        QVERIFY(shop.paneText().contains("Pressure"));
        QVERIFY(shop.shows("box.temperature.own"));

        shop.draw({{shop.piston().position, 2}, {6, 3}});
        COMPARE_WITHIN(shop.document.scene().balls().pistons.at(0).position.value(), 6, 2 * byHand);
        QVERIFY(shop.document.script().log.empty());

        shop.press(Qt::CTRL | Qt::Key_C);
        shop.change([&] { shop.press(Qt::CTRL | Qt::Key_V); });
        COMPARE_WITHIN(shop.world().pistons.at(1).position, shop.piston().position - 0.5, 1e-12);
        shop.draw({{1, 8}, {3, 8.2}});
        QVERIFY(shop.world().pistons.at(2).axis == balls::Axis::Y);
        shop.change([&] { shop.drag({{1, 8}}, Qt::RightButton); });
        QCOMPARE(shop.world().pistons.size(), 2U);
    }

    void itsFormShowsWhatAppliesAndNeverMovesIt() {
        HeatShop shop(piston + "velocity = -1\nstop = 2\n" + gas(20));
        shop.runTo(1);
        shop.controller.select(ObjectRef{"piston", 0});
        QVERIFY(shop.shows("selected.amplitude") && !shop.shows("selected.load"));
        shop.change([&] { shop.find<QCheckBox>("selected.mass.own").click(); });
        QVERIFY(!shop.shows("selected.amplitude") && !shop.shows("selected.stop"));
        shop.set("selected.load", "-50");
        QCOMPARE(shop.piston().load, -50.0);
        QCOMPARE(shop.piston().position, 7.0);
        QCOMPARE(shop.piston().velocity, -1.0);
        shop.change([&] { shop.find<QCheckBox>("selected.mass.own").click(); });
        QVERIFY(!shop.piston().mass && shop.piston().velocity == 0);
    }

    void aDragPushesTheGasAndIsSavedAsChanges() {
        HeatShop shop(piston + gas());
        shop.runTo(0.25);
        shop.push(5);
        shop.settle();
        COMPARE_WITHIN(shop.piston().position, 5, byHand);
        for (const balls::Ball& ball : shop.world().balls)
            QVERIFY(ball.position.x < shop.piston().position);
        // No compression does less work than a slow one, which keeps T A constant.
        const double work = -shop.world().ledger.lost.work;
        QVERIFY(work > 0.9 * 200 * 100 * (8.0 / 5 - 1));
        COMPARE_WITHIN(kineticEnergy(shop.world()), 200 * 100 + work, 1e-6);
        QCOMPARE(shop.world().ledger.lost.edits, 0.0);
        QCOMPARE(shop.document.undoStack().count(), 1);

        const double end = shop.world().time + 0.5;
        shop.runTo(end);
        const balls::World live = shop.world();
        shop.expectMessage(QMessageBox::YesToAll);
        shop.expectFileDialog(home_.path("pushed.toml"));
        shop.trigger("save");
        shop.awaitDialogs();
        Run saved(Script::of(readScene(home_.read("pushed.toml").toStdString(), "pushed.toml")));
        saved.seek(Goal::atTime(end));
        QVERIFY(saved.frame().balls().balls == live.balls);

        shop.document.undoStack().undo(); // the run comes back
        shop.document.undoStack().undo(); // and the push goes
        shop.runTo(end);
        QCOMPARE(shop.piston().position, 8.0);
    }

    void aFreePistonIsHeldWhileItIsDragged() {
        HeatShop shop(piston + "mass = 1000\nload = -2000\n" + gas() +
                      changeAt(0.05, "piston.0.load", "-2500"));
        shop.runTo(0.1);
        shop.push(6);
        QTRY_VERIFY(shop.piston().mass == 1000.0);
        QCOMPARE(shop.piston().load, -2500.0);
        QVERIFY(!shop.piston().stop);
        shop.runTo(shop.world().time + 0.5);
        QVERIFY(shop.piston().position > 6.1);

        shop.controller.restart();
        shop.settle();
        QCOMPARE(shop.piston().position, 8.0);
        QVERIFY(shop.piston().mass == 1000.0);
        QCOMPARE(shop.piston().load, -2000.0);
    }

    void aWallAcrossTheBoxCanBecomeAPiston() {
        HeatShop shop(
            "[[wall]]\nfrom = [4, 0]\nto = [4, 10]\n[[wall]]\nfrom = [8, 0]\nto = [8, 7]\n");
        shop.controller.select(ObjectRef{"wall", 1});
        QVERIFY(!shop.shows("convertSelected"));
        shop.draw({{4, 5}, {5, 7}});
        QVERIFY(shop.shows("convertSelected"));
        shop.change([&] { shop.find<QPushButton>("convertSelected").click(); });
        COMPARE_WITHIN(shop.piston().position, 5, byHand);
        QCOMPARE(shop.world().walls.size(), 1U);
        QVERIFY(shop.controller.selection() == (ObjectRef{"piston", 0}));
        QCOMPARE(shop.document.undoStack().count(), 2);
    }

    void theSliderHeatsTheRunAndTheGaugesFollow() {
        HeatShop shop("box.temperature = 100\n" + gas(500));
        QVERIFY(shop.paneText().contains("At 100 J"));
        shop.runTo(10);
        auto& slider = shop.find<QSlider>("box.temperature.slider");
        shop.change([&] { slider.setValue(slider.maximum()); });
        QCOMPARE(shop.world().time, 10.0);
        QVERIFY(shop.paneText().contains("Hot, 200 J"));
        QVERIFY(slider.value() < slider.maximum());
        shop.runTo(15);
        shop.runTo(16);
        // P = N T / A, which the mean since the start is nowhere near.
        COMPARE_WITHIN(numberAfter(shop.paneText(), "Temperature"), 200, 30);
        COMPARE_WITHIN(numberAfter(shop.paneText(), "Pressure"), 1000, 150);
        shop.change([&] { slider.setValue(slider.maximum() / 10); });
        QVERIFY(shop.paneText().contains("Cold, 50 J"));
    }

    void aWallKeepsItsLookThroughACycle() {
        const Warmth warmth(sandboxPreset("carnot-cycle").balls());
        QVERIFY(warmth.levelOf(200) == Warmth::Level::Hot);
        QVERIFY(warmth.levelOf(100) == Warmth::Level::Cold);
    }

    void aHaltIsSeen() {
        HeatShop shop(piston + "velocity = -4\n[[ball]]\nposition = [3, 5]\nradius = 1\n");
        shop.runTo(1.5);
        QVERIFY(shop.shows("countNotes"));
        QVERIFY(shop.find<QLabel>("countNotes").text().contains("halt"));
    }

    void thePlotsStateTheWorkOfACycle() {
        // Stirling's engine, between 200 J and 100 J, and 40 m² and 80 m².
        HeatShop shop(
            "box.temperature = 100\n" + piston + "velocity = -0.1\n" + gas(300) +
            changeAt(40, "piston.0.velocity", "0") + changeAt(40, "box.temperature", "200") +
            changeAt(45, "piston.0.velocity", "0.1") + changeAt(85, "piston.0.velocity", "0"));
        const double isothermal = 300 * 100 * std::numbers::ln2;
        shop.runTo(40);
        const Figure squeezed = shop.figure("pv");
        QVERIFY2(squeezed.caption.endsWith("work in"), qPrintable(squeezed.caption));
        COMPARE_WITHIN(numberAfter(squeezed.caption, "So far:"), isothermal, 0.1 * isothermal);
        for (const QPointF point : curveOf(squeezed, "Isotherm").points)
            COMPARE_WITHIN(point.y() * point.x(), 300 * 100, 1e-6);
        for (const QPointF point : curveOf(squeezed, "Adiabat").points)
            COMPARE_WITHIN(point.y() * point.x() * point.x(), 300 * 100 * 80, 1e-4);

        shop.runTo(90);
        const Figure cycle = shop.figure("pv");
        // Stirling's cycle with no regenerator: warming the gas takes N × 100 J too.
        COMPARE_WITHIN(numberAfter(cycle.caption, "J out, η ="),
                       isothermal / (2 * isothermal + 300 * 100), 0.05);
        COMPARE_WITHIN(numberAfter(cycle.caption, "Last cycle:"), isothermal, 0.15 * isothermal);
        QCOMPARE(std::ranges::count(cycle.curves, Curve::Style::Area, &Curve::style), 1);

        const Figure law = shop.figure("first-law");
        QCOMPARE(law.curves.size(), 3U);
        for (std::size_t at = 0; at < law.curves[0].points.size(); ++at)
            COMPARE_WITHIN(curveOf(law, "Heat in").points[at].y() +
                               curveOf(law, "Work in").points[at].y(),
                           curveOf(law, "Change of energy").points[at].y(), 1e-6);
        COMPARE_WITHIN(shop.figure("piston").curves[0].points.back().y(), 8, 1e-9);
    }

    void theEnergyAddsUp() {
        for (const std::string friction : {"", "friction.bodies = 0.3\n"}) {
            HeatShop shop(friction + "box.temperature = 300\nforces.gravity = [0, -1]\n" +
                          "[[piston]]\naxis = \"y\"\nposition = 5\nmass = 30\nload = -900\n"
                          "[[fill]]\ncount = 40\nradius = 0.1\ntemperature = 100\n"
                          "region = [[0, 0], [10, 5]]\n");
            shop.runTo(2);
            const double initial = shop.world().ledger.energyInitial;
            COMPARE_WITHIN(shop.figure("energy-bars").curves[0].points.back().x(), initial, 1e-3);
            const Figure energy = shop.figure("energy");
            double parts = 0;
            for (const Curve& curve : energy.curves)
                if (!curve.name.contains("lost", Qt::CaseInsensitive) && curve.name != "Total")
                    parts += curve.points.back().y();
            COMPARE_WITHIN(parts, curveOf(energy, "Total").points.back().y(), 1e-6);
        }
    }

    void theTimelineMarksTheChanges() {
        const HeatShop shop(changeAt(20, "box.temperature", "4") +
                            changeAt(10, "forces.gravity", "[0, -2]"));
        const auto& slider = dynamic_cast<TimelineSlider&>(shop.find("timeline"));
        QCOMPARE(slider.textsAt(slider.width() / 2.0),
                 QStringList{"At 10 s: Gravity becomes (0, −2) m/s²"});
        QCOMPARE(slider.textsAt(slider.width() - 8),
                 QStringList{"At 20 s: Box temperature becomes 4 J"});
        QVERIFY(slider.textsAt(slider.width() / 4.0).isEmpty());
    }

    void aRestartKeepsWhatTheUserSetAndNotWhatTheScheduleDid() {
        HeatShop shop("box.temperature = 100\n" + gas(10) + changeAt(1, "box.temperature", "200"));
        shop.runTo(2);
        shop.set("restitution.bodies", "0.5");
        shop.controller.restart();
        shop.settle();
        QCOMPARE(shop.world().conditions.thermostat.temperature->value(), 100.0);
        QCOMPARE(shop.world().conditions.restitution.bodies.value(), 0.5);
        shop.runTo(2);
        shop.set("fill.0.count", "12");
        QCOMPARE(shop.world().conditions.thermostat.temperature->value(), 100.0);

        shop.runTo(2);
        shop.runTo(0.5);
        QCOMPARE(shop.controller.shownScene().balls().thermostat.temperature->value(), 100.0);
        const Scene moment = sceneAt(shop.document.scene(), shop.frame());
        QCOMPARE(moment.balls().changes.at(0).time.value(), 0.5);
    }

    void theDialogEditsChangesByTheirLabels() {
        HeatShop shop("[[piston]]\nposition = 9\n" + piston + gas(10) +
                      changeAt(1, "piston.0.velocity", "0.5"));
        QDialog& dialog = shop.openSettings("Scheduled changes");
        auto& what = shop.find<QComboBox>("change.key");
        QCOMPARE(what.currentText(), "Piston velocity");
        QVERIFY(what.findText("Box width") < 0 && what.findText("Piston position") < 0);

        shop.find<QPushButton>("changeAdd").click();
        shop.find<QSpinBox>("change.number").setValue(1);
        what.setCurrentText("Piston load");
        shop.type("change.value", "3", &dialog);
        click(dialog, QDialogButtonBox::Ok);
        QVERIFY(WindowDriver::shownError(dialog).contains("driven"));
        what.setCurrentText("Piston velocity");
        shop.type("change.value", "-0,25", &dialog);
        const QAbstractItemModel& list = *shop.find<QTableView>("changeList").model();
        QCOMPARE(list.index(1, 1).data().toString(), "Piston 1 velocity");
        QCOMPARE(list.index(1, 2).data().toString(), "−0.25 m/s");
        QCOMPARE(faultsInText(dialog), QStringList());

        shop.turnTo("Pistons");
        QCOMPARE(faultsInText(dialog), QStringList());
        shop.find<QPushButton>("pistonRemove").click();
        click(dialog, QDialogButtonBox::Ok);
        const std::vector<balls::ScheduledChange> expected{{6.0, "piston.0.velocity", "-0.25"}};
        QVERIFY(shop.document.scene().balls().changes == expected);
    }

    void aFillHasASpeedOrATemperature() {
        HeatShop shop("[[fill]]\ncount = 10\nradius = 0.1\nmass = 2\nspeed = 3\n");
        const HeldRuns held{shop.controller.view()};
        QDialog& dialog = shop.openSettings("Fills");
        shop.find<QCheckBox>("fill.temperature.own").click();
        QVERIFY(!shop.find("fill.speed").isEnabled());
        click(dialog, QDialogButtonBox::Ok);
        shop.settle();
        COMPARE_WITHIN(temperature(shop.world()), 18, 1e-12);
        QVERIFY(heldName(held, 0, shop.document.scene(), {}).contains("speed = 3"));

        shop.press(Qt::Key_F);
        shop.find<QComboBox>("toolAgitation").setCurrentText("Temperature");
        shop.type("toolSpeed", "8");
        shop.draw({{1, 1}, {9, 9}});
        COMPARE_WITHIN(temperature(shop.world()), 13, 1e-12);
        QCOMPARE(faultsInText(shop.window), QStringList());
    }

    void theReadyGasSweepHoldsItsTemperature() {
        Scene scene = std::ranges::find(readySweeps(), "sweepPressure", &ReadySweep::name)->scene;
        for (const char* count : {"50", "800"}) {
            setKey(scene, "fill.0.count", count);
            COMPARE_WITHIN(temperature(SandboxRun(scene).at(0)), 4, 1e-12);
        }
    }

    void theCardKnowsAFreePistonFromADrivenOne() {
        for (const std::string mass : {"mass = 3\n", ""}) {
            const HeatShop shop(piston + mass + "[[ball]]\nposition = [6, 5]\nvelocity = [2, 0]\n");
            const CollisionRow row = Run(shop.document.script()).rows(1, 1, Rational(1)).at(0);
            const CollisionAccount account = *CollisionAccount::of(row, *shop.controller.view());
            QVERIFY(account.heading.endsWith("with a piston"));
            QCOMPARE(account.withWall, mass.empty());
            QCOMPARE(account.total.mass.get_d(), mass.empty() ? 1.0 : 4.0);
            QCOMPARE(account.total.after.momentum.x.get_d(), mass.empty() ? -2.0 : 2.0);
        }
    }
};

QTEST_MAIN(HeatWindowTest)
#include "heat_window_test.moc"
