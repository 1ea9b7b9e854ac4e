#include "core/balls/link_path.h"
#include "core/io/scene_file.h"
#include "core/run/tracker.h"
#include "tests/support/window_workshop.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSignalSpy>
#include <QTableView>

#include <numbers>

using namespace carom;
using namespace carom::test;
using namespace carom::ui;
using enum balls::LinkKind;

namespace {

constexpr double g = 9.81;
/// m: a little more than two pixels of the pane.
constexpr double byHand = 0.08;

const std::string gravity = "forces.gravity = [0, -9.81]\n";
/// 2 kg at rest, 3 m under its anchor.
const std::string bob =
    "[[ball]]\nposition = [5, 5]\nmass = 2\n[[link]]\nball = 0\nanchor = [5, 8]\n";
/// A free ball, and a double pendulum of rods.
const std::string chain = "ball = [{position = [1, 1]}, {position = [7, 8]}, {position = [7, 6]}]\n"
                          "link = [{kind = 'rod', ball = 1, anchor = [5, 8]},"
                          " {kind = 'rod', ball = 2, other = 1}]\n";

double spanOf(const Workshop& shop, std::size_t link) {
    return endsOf(shop.world().links.at(link), shop.world()).distance();
}

Tracks tracksOf(const std::string& scene, double until) {
    Tracker tracker(Script::of(sandboxScene(scene)), std::nullopt);
    tracker.extendTo(until);
    return tracker.tracks();
}

} // namespace

class LinkWindowTest : public QObject {
    Q_OBJECT
    TestHome home_;

private Q_SLOTS:
    void theToolJoinsBallsAndPoints() {
        Workshop shop("ball = [{position = [2, 5]}, {position = [6, 5], mass = 0.001}]\n");
        QVERIFY(!shop.shows("toolLinkKind"));
        shop.press(Qt::Key_Y);
        QVERIFY(shop.shows("toolLinkKind"));
        shop.draw({{2.2, 5}, {2, 7}, {2, 9}});
        shop.find<QComboBox>("toolLinkKind").setCurrentText("rod");
        shop.draw({{2, 4.8}, {4, 5}, {6.1, 5.2}});
        shop.find<QComboBox>("toolLinkKind").setCurrentText("spring");
        shop.draw({{9, 9}, {7, 6}, {6, 5}}); // from the anchor
        const auto links = shop.world().links;
        QCOMPARE(links.size(), 3U);
        QVERIFY(links[0].kind == String && links[0].ball == 0 && !links[0].other);
        COMPARE_WITHIN(*links[0].length, 4, byHand);
        QVERIFY(links[1].kind == Rod && links[1].other == 1U && links[1].length == 4.0);
        QVERIFY(links[2].kind == Spring && links[2].ball == 1);
        COMPARE_WITHIN(length(links[2].anchor - Vec2{9, 9}), 0, byHand);
        COMPARE_WITHIN(links[2].stiffness, 0.01, 1e-12);
        QVERIFY(shop.controller.selection() == (ObjectRef{"link", 2}));
        QCOMPARE(shop.document.undoStack().count(), 3);

        const QSignalSpy refusals(&shop.controller, &Controller::refused);
        shop.drag({{1, 1}, {3, 1}});
        QCOMPARE(refusals.size(), 1);
    }

    void aSlackStringSagsByItsLengthAndIsPickedThere() {
        Workshop shop(
            gravity +
            "[[ball]]\nposition = [8, 8]\n[[link]]\nball = 0\nanchor = [2, 8]\nlength = 8.874\n");
        // The parabola y = x² / 3 is 8.874 m long from x = −3 to 3.
        const std::vector<Vec2> path = pathOf(shop.world().links[0], shop.world());
        COMPARE_WITHIN(length(path[path.size() / 2] - Vec2{5, 5}), 0, 0.01);
        QCOMPARE(shop.colourAt({5, 8}), shop.colourAt({5, 2}));
        shop.press(Qt::Key_S);
        shop.drag({{5, 5}});
        QVERIFY(shop.controller.selection() == (ObjectRef{"link", 0}));
        QCOMPARE(shop.find<QLabel>("selectionReading").text(), "Tension 0 N, slack");
        QVERIFY(shop.colourAt({5, 5}) != shop.colourAt({5, 2}));
        shop.change([&] { shop.drag({{5, 5}}, Qt::RightButton); });
        QVERIFY(shop.world().links.empty());
    }

    void theInspectorShowsWhatTheKindHas() {
        Workshop shop(gravity + bob);
        shop.controller.select(ObjectRef{"link", 0});
        const auto reading = [&] { return shop.find<QLabel>("selectionReading").text(); };
        QCOMPARE(reading(), "Tension 19.62 N");
        QVERIFY(shop.shows("selected.restitution") && shop.shows("selected.anchor.x"));
        QVERIFY(!shop.shows("selected.stiffness") && !shop.shows("selected.other") &&
                !shop.shows("moreOfSelected"));
        shop.set("selected.length", "2");
        COMPARE_WITHIN(shop.world().balls[0].position.y, 6, 1e-9);
        shop.change([&] { shop.find<QComboBox>("selected.kind").setCurrentText("spring"); });
        QVERIFY(!shop.shows("selected.restitution") && shop.shows("selected.damping"));
        shop.set("selected.stiffness", "50");
        shop.runTo(std::numbers::pi / 5); // half a period: twice the weight
        QCOMPARE(reading(), "Tension 39.24 N");
        QCOMPARE(faultsInText(shop.find("selectionForm")).join('\n'), "");
        shop.type("selected.ball", "7");
        QTRY_VERIFY(WindowDriver::shownError(shop.window).contains("no such ball"));

        shop.document.open(sandboxScene("view.hide = ['ball.0.mass']\n" + gravity + bob));
        shop.settle();
        shop.controller.select(ObjectRef{"link", 0});
        QCOMPARE(reading(), "Tension ? N");
    }

    void draggingKeepsABallOnItsLink() {
        Workshop shop(gravity + bob);
        const auto ball = [&] { return shop.world().balls[0]; };
        shop.press(Qt::Key_S);
        shop.draw({{5, 5}, {7, 4}, {8, 4}});
        COMPARE_WITHIN(length(ball().position - Vec2{6.8, 5.6}), 0, byHand);
        shop.draw({{5, 8}, {4, 8}, {2, 9.2}}); // the anchor, straight away from the ball
        COMPARE_WITHIN(length(ball().position - Vec2{4.4, 7.4}), 0, 2 * byHand);
        COMPARE_WITHIN(spanOf(shop, 0), 3, 1e-9);

        balls::Ball inHand = ball(); // as it is held while the run plays
        inHand.fixed = true;
        inHand.position = {2, 1};
        COMPARE_WITHIN(edited(shop.world(), balls::SetBall{inHand}).balls[0].position.y, 6.2,
                       byHand);
    }

    void anErasedBallTakesItsLinksThroughUndoRewindingAndRestart() {
        Workshop shop(gravity + chain);
        shop.runTo(0.5);
        shop.change([&] { shop.drag({shop.world().balls[0].position}, Qt::RightButton); });
        shop.controller.select(ObjectRef{"ball", 2});
        shop.surface()->setFocus();
        shop.change([&] { shop.press(Qt::Key_Delete); });
        QCOMPARE(shop.world().links.size(), 1U);
        shop.change([&] { shop.document.undoStack().undo(); });
        QVERIFY(shop.world().links.size() == 2 && shop.world().balls.size() == 2);
        shop.change([&] { shop.document.undoStack().redo(); });
        shop.runTo(0.2);
        QCOMPARE(shop.world().links.size(), 2U);
        shop.runTo(1);

        StringSink saved;
        writeScene(sceneAt(shop.document.scene(), shop.frame()), saved);
        const balls::World moment = SandboxRun(readScene(saved.text, "moment")).at(0);
        QVERIFY(moment.links.size() == 1 && moment.links[0].ball == 0);
        COMPARE_WITHIN(length(moment.balls[0].position - shop.world().balls[0].position), 0, 1e-4);

        shop.change([&] { shop.controller.restart(); });
        QVERIFY(shop.world().links.size() == 1 && shop.world().links[0].ball == 0);
        QCOMPARE(shop.world().balls.at(0).position, (Vec2{7, 8}));
    }

    void aCopysLinksJoinTheCopiedBalls() {
        Workshop shop(chain);
        const auto duplicate = [&](const ObjectRef& object) {
            shop.controller.select(object);
            shop.surface()->setFocus();
            shop.press(Qt::CTRL | Qt::Key_C);
            shop.change([&] { shop.press(Qt::CTRL | Qt::Key_V); });
        };
        duplicate({"link", 1});
        QCOMPARE(shop.world().links.size(), 4U);
        QVERIFY(shop.world().links[2].ball == 3 && shop.world().links[2].anchor == (Vec2{6, 8}));
        QVERIFY(shop.world().links[3].ball == 4 && shop.world().links[3].other == 3U);
        QCOMPARE(shop.world().balls.at(4).position, (Vec2{8, 6}));
        QCOMPARE(shop.document.undoStack().count(), 1);
        duplicate({"ball", 1});
        QVERIFY(shop.world().balls.size() == 6 && shop.world().links.size() == 5);
        QVERIFY(shop.world().links[4].ball == 5 && spanOf(shop, 4) == 2);

        QGuiApplication::clipboard()->setText(
            "format = 2\nexperiment = 'balls'\nlink = [{ball = 0, anchor = [1, 2]}]");
        shop.trigger("paste");
        QVERIFY(shop.find<QLabel>("refusal").text().contains("without its ball"));
    }

    void theSettingsListLinksByEitherEnd() {
        Workshop shop(chain);
        shop.press(Qt::Key_F2);
        auto& dialog = shop.find<QDialog>("settingsDialog");
        auto& pages = shop.find<QListWidget>("sections", &dialog);
        const auto& table = shop.find<QTableView>("linkList", &dialog);
        const auto endsInRow = [&](int row) {
            QStringList cells;
            for (const int column : {1, 2, 3})
                cells << table.model()->index(row, column).data().toString();
            return cells.join(' ');
        };
        QCOMPARE(endsInRow(0), "1 (5, 8) –");
        QCOMPARE(endsInRow(1), "2 – 1");
        shop.find<QPushButton>("ballRemove", &dialog).click(); // the free ball
        QCOMPARE(endsInRow(1), "1 – 0");

        pages.setCurrentItem(pages.findItems("Links", Qt::MatchExactly).at(0));
        shop.find<QPushButton>("linkAdd", &dialog).click();
        QVERIFY(shop.find("link.anchor.x", &dialog).isEnabled());
        shop.find<QCheckBox>("link.other.own", &dialog).click();
        QVERIFY(!shop.find("link.anchor.x", &dialog).isEnabled());
        shop.type("link.other", "0", &dialog);
        click(dialog, QDialogButtonBox::Ok);
        QVERIFY(WindowDriver::shownError(dialog).contains("to itself"));
        shop.type("link.other", "1", &dialog);
        QCOMPARE(faultsInText(dialog).join('\n'), "");
        shop.change([&] { click(dialog, QDialogButtonBox::Ok); });
        QVERIFY(shop.world().links.size() == 3 && shop.world().links[2].other == 1U);
    }

    void forcesAndPlotsShowTensionAndSprings() {
        // Let go unstretched, it comes to rest 0.981 m lower, and damping takes half of m g x.
        Workshop shop(gravity + bob + "kind = 'spring'\nstiffness = 20\ndamping = 12\n");
        shop.runTo(10);
        shop.press(Qt::Key_D);
        for (const char* words : {"Tension\n19.6 N", "Net force 0 N"})
            QTRY_VERIFY2(shop.paneText().contains(words), qPrintable(shop.paneText()));
        QMap<QString, double> values;
        const Figure bars = shop.figure("energy-bars");
        for (const QPointF bar : bars.curves.at(0).points)
            values[bars.y.names.at(int(bar.y()))] = bar.x();
        COMPARE_WITHIN(values["In springs"], g * 0.981, 1e-3);
        COMPARE_WITHIN(values["Drag, damping"], g * 0.981, 0.02);
        COMPARE_WITHIN(values["Height"], 2 * g * (5 - 0.981), 1e-3);
        COMPARE_WITHIN(values["Sum of all"], 2 * g * 5, 0.02);
        COMPARE_WITHIN(shop.figure("energy").curves.back().points.back().y(), g * 0.981, 1e-3);
        COMPARE_WITHIN(shop.figure("tension").curves.at(0).points.back().y(), 2 * g, 1e-3);

        const auto offered = [&] {
            return std::ranges::any_of(shop.find("plotPanel").findChildren<QComboBox*>(),
                                       [](const QComboBox* box) {
                                           return box->isVisible() && box->findText("Tension") >= 0;
                                       });
        };
        QTRY_VERIFY(offered());
        shop.change([&] { shop.controller.edit(balls::RemoveFixture<balls::Link>{0}, "Remove"); });
        QTRY_VERIFY(!offered());
    }

    void aPendulumsPathAndPeaksAreOnItsCircle() {
        const Tracks swing = tracksOf(
            gravity +
                "[[ball]]\nposition = [6, 5]\nradius = 0.1\n[[link]]\nball = 0\nanchor = [5, 5]\n",
            5);
        QCOMPARE(swing.marks.size(), 5U);
        for (double half = 0; const FlightMark& peak : swing.marks) {
            COMPARE_WITHIN(peak.time, half++ * 2.367842 / 2, 2e-3);
            COMPARE_WITHIN(peak.height, 1, 1e-4);
        }
        for (const auto& points : {swing.balls.at(0).path, swing.balls.at(0).flashes})
            for (const TrackPoint& point : points)
                COMPARE_WITHIN(length(point.position - Vec2{5, 5}), 1, 1e-4);

        // Nothing moves at first, so only the spring tells how often to look.
        const Tracks bounce = tracksOf(bob + "kind = 'spring'\nlength = 2\nstiffness = 200\n", 1);
        QVERIFY(bounce.balls.at(0).flashes.size() >= 10);
        for (const TrackPoint& flash : bounce.balls.at(0).flashes)
            COMPARE_WITHIN(flash.position.y, 6 - std::cos(10 * flash.time), 1e-3);
    }
};

QTEST_MAIN(LinkWindowTest)
#include "link_window_test.moc"
