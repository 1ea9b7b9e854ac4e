#include "core/io/balls_csv.h"
#include "core/io/collision_csv.h"
#include "core/io/samples_csv.h"
#include "core/io/state_csv.h"
#include "core/model/error.h"
#include "core/run/gas_forecast.h"
#include "tests/support/sandbox.h"
#include "tests/support/scenes.h"

#include <QTest>

#include <cmath>

using namespace carom;
using test::sceneWith;

namespace {

QString written(const std::function<void(CsvWriter&)>& write,
                CsvDialect dialect = CsvDialect::Standard) {
    StringSink sink;
    CsvWriter csv(sink, dialect);
    write(csv);
    csv.flush();
    return QString::fromStdString(sink.text);
}

QStringList linesOf(const std::function<void(CsvWriter&)>& write) {
    return written(write).split("\r\n", Qt::SkipEmptyParts);
}

QStringList collisionLines(const Scene& scene, const RowSelection& selection = {}) {
    Run run(Script::of(scene));
    return linesOf([&](CsvWriter& csv) { writeCollisions(run, selection, csv); });
}

QString refusal(const Scene& scene, const RowSelection& selection = {}) {
    try {
        collisionLines(scene, selection);
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

double cell(const QString& line, int column) {
    return line.section(',', column, column).toDouble();
}

/// Ball 0 hits ball 1 at t 1, which hits the wall at t 5.5.
Scene twoBalls() {
    Scene scene = Scene::of(Experiment::Balls);
    scene.balls().balls = {{{3.0, 5.0}, {1.0, 0.0}}, {{5.0, 5.0}, {}}};
    return scene;
}

std::vector<balls::BallSetup> imported(const QString& table) {
    Scene scene = Scene::of(Experiment::Balls);
    importBalls(scene, table.toStdString(), "t.csv");
    return {scene.balls().balls.begin(), scene.balls().balls.end()};
}

} // namespace

class CsvTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void ballsAreReadAsTheyAreSaved_data() {
        QTest::addColumn<QString>("table");
        const auto add = [](const char* name, const char* table) { QTest::newRow(name) << table; };
        add("plain", "x,y,vx,fixed\n1.5,2,-0.25,false\n4,1.125,0,true");
        add("European", "\r\nX;Y;VX;Fixed\r\n1,5;2;\u22120,25;FALSCH\r\n;;;\r\n4;1,125;;WAHR\r\n");
        add("tabs", "fixed\tvx (m/s)\ty [m]\t x \r0\t-2.5E-1\t2\t 1.5\r1\t\t1.125\t4\r");
        add("quoted commas", "\"x\",\"y\",vx,fixed\n\"1,5\",2,\"-0,25\",no\n4,\"1,125\",,yes\n");
        add("index and ids", ",id,x,y,vx,fixed\n0,7,4,1.125,0,True\n1,3.0,1.5,2,-0.25,False\n");
        add("title", "sep=;\nMy \"balls\", again;;\n\nx;y;vx;fixed;\n1.5;2;-0.25\n4;1.125;;1;\n");
    }
    void ballsAreReadAsTheyAreSaved() {
        QFETCH(QString, table);
        const std::vector<balls::BallSetup> right{
            {.position = {1.5, 2.0}, .velocity = {-0.25, 0.0}},
            {.position = {4.0, 1.125}, .velocity = {}, .fixed = true}};
        QVERIFY(imported(table) == right);
    }

    void anObserverWritesTheSameCollisions() {
        const Scene scene = test::sandboxPreset("pool-break");
        for (const RowSelection& selection : {RowSelection{.until = 3}, RowSelection{5, 9, 3}}) {
            const QStringList observed = linesOf([&](CsvWriter& csv) {
                Run run(Script::of(scene));
                CollisionWriter writer(selection, csv, {});
                observe(run, Goal::atTime(3), std::array<measure::Observer*, 1>{&writer});
            });
            QVERIFY(observed.size() > 5);
            QCOMPARE(observed, collisionLines(scene, selection));
        }
    }

    void aBadCellIsNamed_data() {
        QTest::addColumn<QString>("table");
        QTest::addColumn<QString>("reason");
        const auto add = [](const char* table, const char* reason) {
            QTest::newRow(QByteArray(table).replace('\n', '|')) << table << reason;
        };
        add("x,y\n\n1,one", "row 3, column y: \"one\" is not a number");
        add("x,y\n1,nan", "row 2, column y");
        add("x,y\n1,1e999", "range of a double");
        add("x,y\n1", "row 2, column y: the cell is empty");
        add("x,y,mass\n1,1,-2", "row 2, column mass: \"-2\" must be above 0");
        add("x,y,fixed\n1,1,maybe", "row 2, column fixed");
        add("x,y\n1,5,2,5", "row 2, column 3");
        add("x;y\n1.234;2,5", "row 2, column x: \"1.234\" may be a decimal, or thousands");
        add("x,y\n\"1,234\",2", "thousands");
        add("id,x,y\n1,1,1\n0,3,3\n1,5,5", "row 4, column id: 1 is row 2's id too");
        add("x,y,name\n1,1,\"open", "row 2, column 3: a quote");
        add("x,y,X\n1,1,1", "two columns");
        add("1,2\n3,4", "x and y");
        add("x,y", "no rows");
    }
    void aBadCellIsNamed() {
        QFETCH(QString, table);
        QFETCH(QString, reason);
        QString message;
        try {
            imported(table);
        } catch (const InputError& error) {
            message = error.what();
        }
        QVERIFY2(message.startsWith("t.csv: ") && message.contains(reason), qPrintable(message));
    }

    void cellsInBothDialects() {
        const auto write = [](CsvWriter& csv) {
            csv.number(0.1 + 0.2);
            csv.number(-0.0);
            csv.number(NAN);
            csv.number(1.5e-7, 400);
            csv.digits("-2.5");
            csv.text("a,b");
            csv.text("say \"c;d\"\n");
            csv.empty();
            csv.endRow();
        };
        QCOMPARE(written(write),
                 "0.30000000000000004,0,,1.5e+393,-2.5,\"a,b\",\"say \"\"c;d\"\"\n\",\r\n");
        QCOMPARE(written(write, CsvDialect::Semicolon),
                 "0,30000000000000004;0;;1,5e+393;-2,5;a,b;\"say \"\"c;d\"\"\n\";\r\n");
    }

    void textIsNeverAFormula() {
        for (const char* text : {"=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "  =1"})
            QCOMPARE(written([&](CsvWriter& csv) { csv.text(text); }), QString("'") + text);
    }

    void cellsMayBeLongerThanTheBuffer() {
        const std::string digits(200'000, '7');
        QCOMPARE(written([&](CsvWriter& csv) {
                     csv.digits(1);
                     csv.digits(digits);
                     csv.endRow();
                 }).toStdString(),
                 "1," + digits + "\r\n");
    }

    void blockRows() {
        for (const char* engine : {"engine=exact", "engine=event"}) {
            const Scene scene = sceneWith(Experiment::Blocks, {engine});
            const QStringList lines = collisionLines(scene);
            QCOMPARE(lines.size(), 32);
            QCOMPARE(
                lines[0],
                "n,time,kind,x_small,x_big,u_small,u_big,v_small,v_big,impulse,momentum,energy");
            QVERIFY(lines[1].startsWith("1,1.5,pair,1,1.5,0,-1,"));
            QCOMPARE(cell(lines[1], 7), -200.0 / 101);
            QCOMPARE(cell(lines[31], 1), 4.426374722791103);

            const QStringList some = collisionLines(scene, {.first = 30, .last = Integer(99)});
            QCOMPARE(some.mid(1), lines.mid(30));
            QCOMPARE(collisionLines(scene, {.first = 32}).size(), 1);
            QCOMPARE(collisionLines(scene, {.until = Rational(3, 2)}), lines.mid(0, 2));
            QCOMPARE(collisionLines(scene, {.first = 3, .until = Rational(3, 2)}).size(), 1);
        }
    }

    void rowsAtAnyIndex() {
        const QStringList lines = collisionLines(sceneWith(Experiment::Blocks, {"big.mass=100^20"}),
                                                 {.first = Integer("314159265358979323845")});
        QCOMPARE(lines.size(), 3);
        QVERIFY(lines[2].startsWith("314159265358979323846,"));
    }

    void endlessOrTooManyRowsPointToRange() {
        for (const char* engine : {"engine=exact", "engine=event"}) {
            const Scene sticky = sceneWith(Experiment::Blocks, {engine, "restitution.bodies=0.5"});
            QVERIFY(refusal(sticky).contains("--range"));
            QCOMPARE(collisionLines(sticky, {.last = Integer(40)}).size(), 41);
            QCOMPARE(collisionLines(sticky, {.until = Rational(3, 2)}).size(), 2);
        }
        const Scene heavy = sceneWith(Experiment::Blocks, {"big.mass=100^8"});
        QVERIFY(refusal(heavy).contains("10^8"));
        QVERIFY(refusal(heavy, {.last = Integer(100'000'001)}).contains("--range"));
    }

    /// Row n of blocks that stick is at 2.51 s, and each two rows keep 99/101 of the speed.
    void rowsDeepInACollapseThatIsOver() {
        for (const char* engine : {"engine=exact", "engine=event"}) {
            const Scene sticky = sceneWith(Experiment::Blocks, {engine, "restitution.bodies=0"});
            for (const std::optional<Rational>& until : {std::optional<Rational>(100), {}}) {
                const QStringList lines = collisionLines(
                    sticky, {.first = 20'001, .last = Integer(20'002), .until = until});
                QCOMPARE(lines.size(), 3);
                QVERIFY(lines[1].startsWith("20001,") && lines[2].startsWith("20002,"));
                QCOMPARE(cell(lines[1], 1), 2.51);
                const double speed = 100.0 / 101 * std::pow(99.0 / 101, 10'000);
                QVERIFY(std::abs(cell(lines[1], 8) / speed + 1) < 1e-10);
                QVERIFY(refusal(sticky, {.first = 20'001, .until = until}).contains("endless"));
            }
        }
        const Integer far("1000000000000");
        QVERIFY(refusal(sceneWith(Experiment::Blocks, {"engine=event", "restitution.bodies=0"}),
                        {.first = far, .last = far})
                    .contains("10^11"));
    }

    /// A ball that crosses 9 m at 9 m/s hits a wall once a second.
    void ballRowsPastTheLimitAreForetold() {
        Scene scene = Scene::of(Experiment::Balls);
        scene.balls().balls = {{{5.0, 5.0}, {9.0, 0.0}}};
        QVERIFY(refusal(scene, {.until = Rational(1e10)}).contains("has 1e+10 collisions"));
        QVERIFY(refusal(scene, {.until = Rational(1.3e8)}).contains("has 1.3e+08 collisions"));
    }

    void aForecastSparesRunsWithinTheLimit() {
        // The count at which a run whose count is `countAt(time)` is foretold to pass 1e8.
        const auto foretoldAt = [](const Scene& scene, const auto& countAt) {
            GasForecast forecast(scene, 1e8, 1);
            for (int tick = 0; tick <= 100'000; ++tick)
                if (forecast.observe(countAt(tick * 1e-5), tick * 1e-5))
                    return countAt(tick * 1e-5);
            return HUGE_VAL;
        };
        const auto steady = [](double total) { return [=](double time) { return total * time; }; };
        const Scene gas = Scene::of(Experiment::Balls);
        QVERIFY(foretoldAt(gas, steady(6e8)) < 2e5);
        QVERIFY(foretoldAt(gas, steady(1.3e8)) < 2e6);
        QCOMPARE(foretoldAt(gas, steady(0.99e8)), HUGE_VAL);
        // It starts at four times the rate that would pass the limit, and ends on 9.7e7.
        const auto spreading = [](double time) { return 4e8 * time / (1 + 3.1 * time); };
        QCOMPARE(foretoldAt(gas, spreading), HUGE_VAL);
        const auto burst = [](double time) {
            return 1e3 * time + std::clamp(1e10 * (time - 0.5), 0.0, 3e7);
        };
        QCOMPARE(foretoldAt(gas, burst), HUGE_VAL);
        Scene piston = twoBalls();
        piston.balls().balls[0].mass = 1e12;
        QCOMPARE(foretoldAt(piston, steady(6e8)), HUGE_VAL);
        const Scene cooling = sceneWith(Experiment::Balls, {"restitution.bodies=0.99"});
        QCOMPARE(foretoldAt(cooling, steady(6e8)), HUGE_VAL);
    }

    void ballRowsLeaveTheWallsColumnsEmpty() {
        const QStringList expected{
            "n,time,kind,a,b,x,y,ux_a,uy_a,ux_b,uy_b,vx_a,vy_a,vx_b,vy_b,impulse,energy_lost,"
            "spin_a_before,spin_a_after,spin_b_before,spin_b_after,impulse_tangential",
            "1,1,pair,0,1,4.5,5,1,0,0,0,0,0,1,0,1,0,0,0,0,0,0",
            "2,5.5,wall,1,,10,5,1,0,,,-1,0,,,2,0,0,0,,,0"};
        QCOMPARE(collisionLines(twoBalls(), {.until = Rational(6)}), expected);

        Run run(Script::of(twoBalls()));
        QStringList cells;
        for (const std::string& text : collisionCells(run.rows(2, 1, Rational(6)).at(0)))
            cells.append(QString::fromStdString(text));
        QCOMPARE(cells.join(','), expected[2]);
    }

    void stateIsInDecimals() {
        const Run run(
            Script::of(sceneWith(Experiment::Blocks, {"big.mass=100^200", "big.width=1/4"})));
        const QStringList expected{"id,x,vx,width,mass", "small,1,0,0.5,1", "big,3,-1,0.25,1e+400"};
        QCOMPARE(linesOf([&](CsvWriter& csv) { writeState(run.frame(), csv); }), expected);
    }

    void samplesHaveNoCountAfterACollapse() {
        Run run(Script::of(sceneWith(Experiment::Blocks, {"restitution.bodies=0.5"})));
        const QStringList lines = linesOf([&](CsvWriter& csv) { writeSamples(run, 2, 4, csv); });
        QVERIFY(lines.at(2).startsWith("2,1,"));
        QVERIFY(lines.at(3).startsWith("4,,0,0,50,"));
    }

    void samplesFollowTheFirstBallThatIsNoPeg() {
        Scene scene = Scene::of(Experiment::Balls);
        scene.balls().balls = {{{1.0, 1.0}, {}}, {{5.0, 6.0}, {2.0, 0.0}}};
        scene.balls().balls[0].fixed = true;
        Run run(Script::of(scene));
        const QStringList lines = linesOf([&](CsvWriter& csv) { writeSamples(run, 1, 1, csv); });
        const qsizetype x = lines.at(0).split(',').indexOf("x");
        QCOMPARE(lines.at(2).split(',').mid(x, 4), QStringList({"7", "6", "2", "0"}));
    }

    void samplesFallOnExactTimes() {
        Run run(Script::of(twoBalls()));
        const QStringList lines =
            linesOf([&](CsvWriter& csv) { writeSamples(run, Rational(1, 10), 1, csv); });
        QCOMPARE(lines.size(), 12);
        QVERIFY(lines[0].startsWith("time,collisions,kinetic,potential,energy_lost,energy_drift,"));
        QVERIFY(lines[4].startsWith("0.3,0,0.5,0,0,0,"));
        QVERIFY(lines[11].startsWith("1,1,0.5,0,0,0,"));
        QVERIFY_THROWS_EXCEPTION(InputError, written([&](CsvWriter& csv) {
                                     writeSamples(run, powerOfTen(-8), 1, csv);
                                 }));
    }
};

QTEST_GUILESS_MAIN(CsvTest)
#include "csv_test.moc"
