#include "core/balls/free_body.h"
#include "core/balls/geometry.h"
#include "core/io/scene_file.h"
#include "core/run/sweep.h"
#include "tests/support/window_workshop.h"
#include "ui/card/collision_account.h"
#include "ui/pane/pane.h"
#include "ui/pane/pane_export.h"

#include <QCheckBox>
#include <QClipboard>
#include <QListWidget>
#include <QSignalSpy>
#include <QTableView>
#include <QToolButton>

using namespace carom;
using namespace carom::test;
using namespace carom::ui;

namespace {

constexpr double g = 9.81;
/// m: a little more than two pixels of the pane.
constexpr double byHand = 0.08;

/// A disc of 2 kg at rest on a ramp whose slope has the sine 0.6.
const std::string onRamp = "forces.gravity = [0, -9.81]\nfriction.walls = 1\n"
                           "[[wall]]\nfrom = [1, 8]\nto = [9, 2]\n"
                           "[[ball]]\nposition = [2.1, 7.8]\nmass = 2\n";
/// A disc that skids at 2 m/s, and rolls at 4/3 m/s from 0.34 s on.
const std::string skid = "forces.gravity = [0, -9.81]\nfriction.walls = 0.2\n"
                         "[[ball]]\nposition = [1, 0.5]\nvelocity = [2, 0]\n";
const std::string bowl = "[[arc]]\ncentre = [5, 5]\nradius = 3\nfrom = 180\nto = 360\n";

balls::FreeBody forcesAt(const std::string& scene, double time) {
    Run run(Script::of(sandboxScene(scene)));
    run.seek(Goal::atTime(time));
    return *run.frameWithForces(std::nullopt).freeBody;
}

} // namespace

class FrictionWindowTest : public QObject {
    Q_OBJECT
    TestHome home_;

private Q_SLOTS:
    void anArcIsDrawnWhereItIsAndNowhereElse() {
        const Workshop shop(bowl);
        const QColor blank = shop.colourAt({5, 5});
        for (const Vec2 on : {Vec2{5, 2}, {5 - 1.8, 5 - 2.4}, {5 + 2.4, 5 - 1.8}})
            QVERIFY(shop.colourAt(on) != blank);
        QCOMPARE(shop.colourAt({5, 8}), blank);

        const auto svgOf = [](const Scene& scene) {
            StringSink svg;
            writePicture(panePicture(scene, Run(Script::of(scene)).frame()), {}, PictureFormat::Svg,
                         svg);
            return QByteArray::fromStdString(svg.text);
        };
        QCOMPARE(svgOf(sandboxScene(bowl)).count("<polyline"),
                 svgOf(sandboxScene("")).count("<polyline") + 1);
    }

    void theArcToolFollowsTheHand() {
        Workshop shop("");
        shop.press(Qt::Key_J);
        shop.draw({{8, 5}, {7.4, 3.2}, {5, 2}, {3.2, 2.6}, {2, 5}});
        const balls::Arc drawn = shop.world().arcs.at(0);
        COMPARE_WITHIN(length(drawn.centre - Vec2{5, 5}), 0, byHand);
        COMPARE_WITHIN(drawn.from, 180, 1);
        COMPARE_WITHIN(sweepOf(drawn), 180, 1e-9);
        QVERIFY(shop.controller.selection() == (ObjectRef{"arc", 0}));

        shop.draw({{5, 7}, {6, 8}, {5, 9}, {4, 8}, {4.95, 7}});
        QCOMPARE(sweepOf(shop.world().arcs.at(1)), 360.0);
        COMPARE_WITHIN(shop.world().arcs[1].radius, 1, byHand);

        const QSignalSpy refusals(&shop.controller, &Controller::refused);
        shop.drag({{1, 0.5}, {9, 0.5}}); // a straight drag sags
        QTRY_COMPARE(refusals.size(), 1);
        QVERIFY(refusals[0][0].toString().contains("outside the box"));
    }

    void endsSnapAndARampRunsSmoothlyIntoAnArc() {
        Workshop shop(
            "forces.gravity = [0, -9.81]\nfriction.walls = 1\n"
            "[[wall]]\nfrom = [0, 6.25]\nto = [3, 4]\n[[ball]]\nposition = [1.1, 6.05]\n");
        shop.press(Qt::Key_J);
        shop.draw({{3.1, 4.05}, {5, 3.3}, {7, 4.5}});
        const balls::Arc arc = shop.world().arcs.at(0);
        const auto [first, last] = endsOf(arc);
        COMPARE_WITHIN(length(first - Vec2{3, 4}), 0, 1e-12);
        COMPARE_WITHIN(dot(arc.centre - first, Vec2{0.8, -0.6}), 0, 1e-12);

        shop.runTo(1.5);
        const balls::Ball ball = shop.world().balls[0];
        QVERIFY(ball.position.x > 4);
        QCOMPARE(shop.world().collisions, 0U);
        COMPARE_WITHIN(dot(ball.velocity, ball.velocity), 4 * g * (6.05 - ball.position.y) / 3,
                       0.01);

        shop.press(Qt::Key_W);
        shop.draw({{9, 9}, last + Vec2{0.1, 0}});
        QCOMPARE(shop.world().walls.at(1).to, last);
        shop.press(Qt::Key_S);
        shop.draw({shop.world().walls[1].from, {9, 8}, {0.1, 6.3}});
        QCOMPARE(shop.world().walls[1].from, (Vec2{0, 6.25}));
    }

    void anArcIsEditedLikeAnyObject() {
        Workshop shop(bowl);
        const auto arcs = [&] { return shop.world().arcs; };
        shop.press(Qt::Key_S);
        shop.draw({{5, 2}, {6, 3}, {9.5, 3}}); // as far as the box allows
        COMPARE_WITHIN(length(arcs()[0].centre - Vec2{7, 6}), 0, byHand);
        QCOMPARE(arcs()[0].radius, 3.0);
        shop.draw({{7, 3}, {7, 4}, {7, 5}}); // its middle: the ends stay
        COMPARE_WITHIN(arcs()[0].radius, 5, 0.3);
        COMPARE_WITHIN(length(endsOf(arcs()[0])[0] - Vec2{4, 6}), 0, byHand);
        shop.set("selected.radius", "2");
        QCOMPARE(arcs()[0].radius, 2.0);
        shop.type("selected.radius", "20");
        QTRY_VERIFY(WindowDriver::shownError(shop.window).contains("outside the box"));
        shop.set("selected.radius", "1");
        shop.set("selected.from", "200");
        shop.type("selected.to", "200");
        QTRY_VERIFY(WindowDriver::shownError(shop.window).contains("no length"));
        shop.set("selected.to", "340");

        shop.surface()->setFocus();
        shop.runTo(1);
        shop.press(Qt::CTRL | Qt::Key_C);
        shop.change([&] { shop.press(Qt::CTRL | Qt::Key_V); });
        QCOMPARE(arcs().size(), 2U);
        QVERIFY(arcs()[1].centre != arcs()[0].centre && arcs()[1].to == 340);
        shop.change([&] { shop.press(Qt::Key_Delete); });
        QCOMPARE(arcs().size(), 1U);
        shop.change([&] { shop.document.undoStack().undo(); });
        QCOMPARE(arcs().size(), 2U);
        shop.change([&] { shop.controller.restart(); });
        QCOMPARE(shop.document.scene().balls().arcs.size(), 2U);
        shop.change([&] { shop.drag({pointOn(arcs()[0], 270)}, Qt::RightButton); });
        QVERIFY(arcs().size() < 2);
    }

    void aBallShowsItsTurnOnlyWhereBallsTurn() {
        const std::string ball = "[[ball]]\nposition = [5, 5]\nradius = 2\n";
        const Vec2 right{6.2, 5};
        const Vec2 top{5, 6.2};
        {
            const Workshop still(ball);
            QCOMPARE(still.colourAt(right), still.colourAt(top));
        }
        Workshop shop(ball + "spin = 1\n");
        const QColor mark = shop.colourAt(right);
        QVERIFY(shop.colourAt(top) != mark);
        shop.runTo(std::numbers::pi / 2);
        QVERIFY(shop.colourAt(top) == mark && shop.colourAt(right) != mark);
    }

    void aHoopIsHollowUnlessItsInertiaIsHidden() {
        const std::string hoop = "[[ball]]\nposition = [5, 5]\nradius = 2\nspin = 1\ninertia = 1\n";
        const Vec2 rim{5, 6.7};
        {
            const Workshop shown(hoop);
            QCOMPARE(shown.colourAt({5, 5}), shown.colourAt({2, 2}));
            QVERIFY(shown.colourAt(rim) != shown.colourAt({2, 2}));
        }
        const Workshop hidden(hoop + "[view]\nhide = ['ball.0.inertia']\n");
        QCOMPARE(hidden.colourAt({5, 5}), hidden.colourAt(rim));
    }

    void forcesMatchTheClosedFormsFromTheFirstInstant() {
        const Vec2 down{0.8, -0.6};
        const Vec2 up{0.6, 0.8};
        for (const double time : {0.0, 0.004, 0.7}) {
            const balls::FreeBody rolling = forcesAt(onRamp, time);
            QCOMPARE(rolling.contacts.size(), 1U);
            COMPARE_WITHIN(length(rolling.contacts[0].normal - up * (2 * g * 0.8)), 0, 1e-6);
            COMPARE_WITHIN(length(rolling.contacts[0].friction + down * (2 * g * 0.2)), 0, 1e-6);
            COMPARE_WITHIN(length(rolling.net() - down * (2 * g * 0.4)), 0, 1e-6);

            const balls::FreeBody sliding = forcesAt(onRamp + "friction = 0.1\n", time);
            COMPARE_WITHIN(length(sliding.contacts.at(0).friction + down * (0.2 * g * 0.8)), 0,
                           1e-6);
        }
        const balls::FreeBody falling = forcesAt(
            "forces = {gravity = [0, -10], linear_drag = 4}\n[[ball]]\nposition = [5, 9]\n", 1);
        QVERIFY(falling.contacts.empty());
        COMPARE_WITHIN(falling.drag.y, 10 * (1 - std::exp(-4.0)), 1e-3);
    }

    void theDiagramGivesTheSelectedBallsValues() {
        Workshop shop(onRamp + "[[ball]]\nposition = [3, 0.5]\nmass = 5\n");
        shop.press(Qt::Key_D);
        for (const char* words :
             {"Weight\n19.6 N", "Normal\n15.7 N", "Friction\n3.92 N", "Net force 7.85 N"})
            QVERIFY2(shop.paneText().contains(words), qPrintable(shop.paneText()));
        shop.controller.select(ObjectRef{"ball", 1});
        QTRY_VERIFY(shop.paneText().contains("Net force 0 N"));
        QVERIFY(!shop.paneText().contains("Friction"));
        QVERIFY(shop.paneText().contains("Weight\n49")); // it points out of the box

        shop.document.open(
            sandboxScene("view = {hide = ['friction.walls'], overlays = ['forces']}\n" + onRamp));
        shop.settle();
        QTRY_VERIFY(shop.paneText().contains("Friction\n? N"));
    }

    void plotsSplitTheEnergyOnlyWhereBallsTurn() {
        Workshop shop(skid);
        shop.runTo(1);
        QMap<QString, double> values;
        const Figure bars = shop.figure("energy-bars");
        for (const QPointF bar : bars.curves.at(0).points)
            values[bars.y.names.at(int(bar.y()))] = bar.x();
        COMPARE_WITHIN(values["Sum of all"], 2 + g / 2, 1e-6);
        QMap<QString, double> ends;
        for (const Curve& curve : shop.figure("energy").curves)
            ends[curve.name] = curve.points.back().y();
        for (const auto& shown : {values, ends}) {
            COMPARE_WITHIN(shown["Translation"], 8.0 / 9, 1e-6);
            COMPARE_WITHIN(shown["Rotation"], 4.0 / 9, 1e-6);
            COMPARE_WITHIN(shown["Lost to friction"], 2.0 / 3, 1e-6);
        }
        shop.document.open(sandboxScene("[[ball]]\nposition = [5, 5]\n"));
        shop.settle();
        QCOMPARE(shop.figure("energy").curves.size(), 4U);
        QVERIFY(!shop.figure("energy-bars").y.names.contains("Rotation"));
    }

    void frictionChangesLiveAndSurvivesRewindingAndSaving() {
        Workshop shop(skid);
        const auto ball = [&] { return shop.world().balls[0]; };
        shop.runTo(0.1);
        shop.set("friction.walls", "0");
        QVERIFY(shop.shows("friction.walls"));
        shop.runTo(1);
        COMPARE_WITHIN(ball().velocity.x, 2 - 0.02 * g, 1e-6);
        const balls::Ball coasting = ball();
        shop.runTo(0.05);
        COMPARE_WITHIN(ball().spin, -0.04 * g, 1e-6);
        shop.runTo(1);
        QVERIFY(ball() == coasting);

        StringSink saved;
        writeScene(sceneAt(shop.document.scene(), shop.frame()), saved);
        QVERIFY(Run(Script::of(readScene(saved.text, "moment"))).frame().balls().balls[0] ==
                coasting);

        shop.change([&] { shop.document.undoStack().undo(); });
        shop.runTo(1);
        COMPARE_WITHIN(ball().velocity.x, 4.0 / 3, 1e-6);
        shop.type("friction.walls", "-1");
        QVERIFY(!WindowDriver::shownError(shop.window).isEmpty());

        shop.document.open(sandboxScene(""));
        shop.settle();
        QVERIFY(!shop.shows("friction.walls"));
    }

    void aBodysSpinAndMaterialAreOneClickAway() {
        Workshop shop("engine = 'naive'\n[[ball]]\nposition = [5, 5]\nvelocity = [1, 0]\n");
        shop.runTo(1);
        shop.controller.select(ObjectRef{"ball", 0});
        QVERIFY(shop.shows("selected.mass") && !shop.shows("selected.spin"));
        shop.find<QToolButton>("moreOfSelected").click();
        shop.set("selected.spin", "3");
        shop.set("selected.inertia", "1");
        shop.type("selected.inertia", "1.5");
        QVERIFY(WindowDriver::shownError(shop.window).contains("at most 1"));
        shop.set("selected.inertia", "0.4");
        shop.change([&] { shop.find<QCheckBox>("selected.restitution.own").click(); });
        shop.set("selected.restitution", "0.25");
        const balls::Ball ball = shop.world().balls[0];
        QVERIFY(ball.spin == 3 && ball.inertia == 0.4 && ball.material.restitution == 0.25);
        COMPARE_WITHIN(ball.position.x, 6, 1e-9);

        shop.find<QCheckBox>("selected.friction.own").click();
        QTRY_VERIFY(WindowDriver::shownError(shop.window).contains("no friction"));
        QVERIFY(shop.world().balls[0] == ball);
    }

    void theBoxsSidesUnfoldInTheSettings() {
        Workshop shop("");
        shop.press(Qt::Key_F2);
        const auto& dialog = shop.find<QDialog>("settingsDialog");
        auto& pages = shop.find<QListWidget>("sections", &dialog);
        QListWidgetItem* bottom = pages.findItems("Bottom side", Qt::MatchContains).at(0);
        QVERIFY(bottom->isHidden());
        pages.setCurrentItem(pages.findItems("Box", Qt::MatchExactly).at(0));
        QVERIFY(!bottom->isHidden());
        pages.setCurrentItem(bottom);
        shop.find<QCheckBox>("box.bottom.friction.own", &dialog).click();
        shop.type("box.bottom.friction", "0.3", &dialog);
        shop.change([&] { click(dialog, QDialogButtonBox::Ok); });
        QVERIFY(computedMaterial(shop.world().box.sides[2]).friction == 0.3);
        QVERIFY(shop.shows("friction.walls"));
    }

    void theTableAndTheCardCarrySpin() {
        // 1 m/s along and across: it leaves at 8/15 m/s along, with a rim speed of 14/15 m/s.
        Workshop shop("restitution = {walls = 0.9, tangential = 0.4}\nfriction.walls = 0.5\n"
                      "[[ball]]\nposition = [2, 1.5]\nvelocity = [1, -1]\nmass = 3\n");
        shop.runTo(2);
        shop.controller.select(ObjectRef{"ball", 0});
        shop.set("selected.mass", "7"); // the card is of the ball as it was
        shop.press(Qt::Key_F7);
        const auto& table = shop.find<QTableView>({}, &shop.find("collisionTable"));
        QTRY_VERIFY(table.model()->rowCount() > 0);
        const int last = table.model()->columnCount() - 1;
        QVERIFY(!table.isColumnHidden(last));
        QTRY_COMPARE(table.model()->index(0, last).data().toString().left(3), "1.4");
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {},
                          table.visualRect(table.model()->index(0, 0)).center());
        QTRY_VERIFY(shop.find("copyCard").isVisible());
        shop.find<QToolButton>("copyCard").click();
        const QString card = QGuiApplication::clipboard()->text();
        for (const char* line :
             {"Mass (kg)\t\t3\n", "Spin (rad/s)\tafter\t-1.8666", "rotation (J)\tafter\t0.65333",
              "Kinetic energy (J)\tafter\t2.295"})
            QVERIFY2(card.contains(line), qPrintable(card));
    }

    void aSweepVariesAWallsOwnFriction() {
        const Scene scene = sandboxScene(onRamp);
        Sweep sweep{scene, {variationOf(scene, "wall.0.friction", "0,0.1,none")}, {}};
        sweep.options.until = Rational(1);
        std::vector<double> lost;
        runSweep(sweep, [&](const SweepRow& row) {
            lost.push_back(row.summary.value().report.energyLost.value().value());
        });
        // Sliding, the contact slips by (sin θ − 3μ cos θ) g t² / 2 against μ m g cos θ.
        QCOMPARE(lost.size(), 3U);
        COMPARE_WITHIN(lost[0], 0, 1e-9);
        COMPARE_WITHIN(lost[1], 0.36 * g / 2 * 0.16 * g, 1e-6);
        COMPARE_WITHIN(lost[2], 0, 1e-9);
    }
};

QTEST_MAIN(FrictionWindowTest)
#include "friction_window_test.moc"
