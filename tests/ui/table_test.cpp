#include "tests/support/sandbox.h"
#include "tests/support/scenes.h"
#include "tests/support/window_driver.h"
#include "ui/table/collision_table.h"
#include "ui/text/cell_text.h"

#include <QCheckBox>
#include <QClipboard>
#include <QLabel>
#include <QScopeGuard>
#include <QScrollBar>
#include <QTableView>
#include <QTest>

using namespace carom;
using namespace carom::test;
using namespace carom::ui;

namespace {

constexpr int patience = 60'000; // ms

/// The window with its table shown, every digit included.
struct TableDriver : WindowDriver {
    explicit TableDriver(Scene scene) : WindowDriver(std::move(scene)) {
        trigger("showTable");
        find<QCheckBox>("allDigits").setChecked(true);
        QObject::connect(&find<CollisionTable>(), &CollisionTable::collisionSelected, &window,
                         [this](const CollisionRow& row) { selected = row; });
    }

    [[nodiscard]] QString cell(int row, int column) const {
        const int rows = view.model()->rowCount();
        return view.model()->index(row < 0 ? rows + row : row, column).data().toString();
    }

    void runToEnd() {
        controller.runToEnd();
        settle();
    }

    QTableView& view = find<QTableView>("collisionRows");
    std::optional<CollisionRow> selected;
};

} // namespace

class TableTest : public QObject {
    Q_OBJECT

    TestHome home_;

private Q_SLOTS:
    void followsSelectsCopiesAndSeeks() {
        TableDriver table(Scene::of(Experiment::Blocks));
        table.runToEnd();
        QTRY_COMPARE(table.cell(-1, 1).toDouble(), 4.426374722791103);
        QCOMPARE(table.cell(-1, 0), QString("31"));

        QTest::keyClick(&table.view, Qt::Key_Home);
        QTest::keyClick(&table.view, Qt::Key_Down, Qt::ShiftModifier);
        QTRY_COMPARE(table.cell(1, 1), QString("2.005"));
        QVERIFY(!table.find<QCheckBox>("followPlayback").isChecked());
        QCOMPARE(std::get<ExactBlockCollision>(table.selected.value()).n.get_si(), 2);
        QTest::keySequence(&table.view, QKeySequence::Copy);
        QTRY_COMPARE(QGuiApplication::clipboard()->text().count('\n'), 3);
        const QStringList lines = QGuiApplication::clipboard()->text().split('\n');
        QVERIFY(lines[0].startsWith("n\ttime\tkind\t") &&
                lines[1].startsWith("1\t1.5\tpair\t1\t1.5\t"));

        QLocale::setDefault(QLocale::German);
        const auto restore = qScopeGuard([] { QLocale::setDefault(QLocale::system()); });
        QTest::keySequence(&table.view, QKeySequence::Copy);
        QTRY_VERIFY(QGuiApplication::clipboard()->text().contains("\n2\t2,005\twall\t0\t1,005\t"));
        QCOMPARE(spreadsheetLine({"-1.5e-07", "1/4", "100^2", "", "=A1", "a.\tb"}),
                 "-1,5e-07\t0,25\t10000\t\t'=A1\ta. b\n");

        const QPoint third = table.view.visualRect(table.view.model()->index(2, 1)).center();
        QTest::mouseClick(table.view.viewport(), Qt::LeftButton, {}, third);
        QTest::mouseDClick(table.view.viewport(), Qt::LeftButton, {}, third);
        QCOMPARE(table.count(), QString("3"));

        table.type("goToRow", "32");
        QCOMPARE(table.find<QLabel>("tableNotice").text(), QString("This run has 31 collisions."));
        table.document.open(sceneWith(Experiment::Blocks, {"big.mass=1"}));
        table.settle();
        table.runToEnd();
        QTRY_COMPARE(table.cell(-1, 1), QString("3.5"));
        QCOMPARE(table.view.model()->rowCount(), 3);
    }

    void scrollsThroughMillionsOfRows() {
        TableDriver table(sceneWith(Experiment::Blocks, {"engine=event", "big.mass=100^6"}));
        table.runToEnd();
        QTRY_COMPARE_WITH_TIMEOUT(table.cell(-1, 0), QString("3141592"), patience);
        QVERIFY(table.view.model()->rowCount() < 50);

        auto& bar = table.find<QScrollBar>("collisionScrollBar");
        bar.setSliderPosition(bar.maximum() / 2);
        QTRY_VERIFY_WITH_TIMEOUT(table.cell(0, 1).toDouble() > 0, patience);
        const int middle = table.cell(0, 0).toInt();
        COMPARE_WITHIN(middle, 3141592 / 2.0, 50);
        COMPARE_WITHIN(table.cell(0, 1).toDouble(), 2.5, 1e-5);
        bar.triggerAction(QAbstractSlider::SliderSingleStepAdd);
        QCOMPARE(table.cell(0, 0).toInt(), middle + 1);

        QTest::keySequence(&table.view, QKeySequence::SelectAll);
        table.trigger("copyRows");
        QVERIFY(table.find<QLabel>("tableNotice").text().contains("Export Collisions"));
    }

    void goesToARowOfFiftyDigitsNotYetPlayed() {
        TableDriver table(sceneWith(Experiment::Blocks, {"big.mass=100^50"}));
        QTRY_VERIFY_WITH_TIMEOUT(table.controller.proved(), patience);
        table.type("goToRow", "10^50");
        QTRY_VERIFY_WITH_TIMEOUT(table.selected, patience);
        const auto& row = std::get<ExactBlockCollision>(*table.selected);
        QVERIFY(row.n == powerOfTen(50) && row.kind == CollisionKind::Wall);
        COMPARE_WITHIN(row.vBig.value(), -std::cos(1.0), 1e-12); // it has turned by 10^50 θ
        QCOMPARE(table.cell(-2, 0), QString(50, '9'));
    }

    // The table takes the counter's room, and so brings its scroll bar.
    void aLongCountKeepsItsRowsWhenAScrollBarComes() {
        TableDriver table(sceneWith(Experiment::Blocks, {"big.mass=100^50"}));
        table.runToEnd();
        const QWidget& digits = table.find("countDigits");
        QWidget& area = *table.find("counter").parentWidget()->parentWidget();
        area.setParent(nullptr); // so that no layout sizes it
        const auto giveBack = qScopeGuard([&] { area.setParent(&table.window); });
        area.show();
        for (int width = 200; width < 400; width += 10) {
            QSet<int> heights;
            for (int height = 300; height > 80; height -= 10) {
                area.resize(width, height);
                QCoreApplication::processEvents();
                heights << digits.height();
            }
            QCOMPARE(heights.size(), 1);
        }
    }

    void aNumberHasSpellingsForAnyRoom() {
        QCOMPARE(numberSpellings("-1.2990381", 5), QStringList({"−1.299", "−1.3"}));
        QCOMPARE(numberSpellings("9.96e-400", 3), QStringList({"9.96×10⁻⁴⁰⁰", "10⁻³⁹⁹", "≈ 0"}));
        QCOMPARE(numberSpellings("0"), QStringList{"0"});
        QCOMPARE(numberSpellings("wall"), QStringList{"wall"});
    }

    void listsBallsAndRestsWhileHidden() {
        TableDriver table(sandboxScene("[[ball]]\nposition = [5, 5]\nvelocity = [1, 0]\n"));
        table.runToEnd();
        QTRY_COMPARE(table.cell(-1, 1), QString("4.5"));
        QCOMPARE(table.view.model()->headerData(5, Qt::Horizontal).toString(), "Contact (m)\nx");
        table.trigger("showTable");
        table.runToEnd();
        QTest::qWait(400);
        QCOMPARE(table.view.model()->rowCount(), 1);
        table.trigger("showTable");
        QTRY_COMPARE(table.cell(-1, 1), QString("13.5"));
    }
};

QTEST_MAIN(TableTest)
#include "table_test.moc"
