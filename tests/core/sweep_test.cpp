#include "core/io/study_csv.h"
#include "core/io/summary_text.h"
#include "core/model/error.h"
#include "tests/support/scenes.h"

#include <QTest>

#include <nlohmann/json.hpp>
#include <oneapi/tbb/task_arena.h>

#include <algorithm>
#include <cmath>

using namespace carom;
using test::sceneWith;

namespace {

QString expanded(std::string_view list, bool whole = false) {
    QStringList values;
    for (const std::string& value : expandList(list, whole))
        values.append(QString::fromStdString(value));
    return values.join(' ');
}

QStringList sweepLines(const Sweep& sweep) {
    StringSink sink;
    CsvWriter csv(sink);
    writeSweepHeader(sweep, csv);
    runSweep(sweep, [&](const SweepRow& row) { writeSweepRow(sweep, row, csv); });
    csv.flush();
    return QString::fromStdString(sink.text).split("\r\n", Qt::SkipEmptyParts);
}

std::vector<CompareRow> compared(const Comparison& comparison) {
    std::vector<CompareRow> rows;
    runComparison(comparison, [&](CompareRow row) { rows.push_back(std::move(row)); });
    return rows;
}

SummaryOptions withErrors(const std::optional<Rational>& until = std::nullopt) {
    return {until, [ticks = 0.0]() mutable { return ++ticks; }};
}

Scene thrownBall(std::string_view integrator) {
    Scene scene = sceneWith(Experiment::Balls, {"box.edges=open", "forces.gravity=[0,-10]",
                                                "engine=naive", "naive.dt=1/100", integrator});
    scene.balls().balls = {{{5.0, 5.0}, {0.0, 20.0}}};
    return scene;
}

} // namespace

class SweepTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void listsAreExact() {
        QCOMPARE(expanded("1, 100,1e4"), "1 100 1e4");
        QCOMPARE(expanded("euler,verlet"), "euler verlet");
        QCOMPARE(expanded("[0,-9.81],[0,0]"), "[0,-9.81] [0,0]");
        QCOMPARE(expanded("-1..2,10"), "-1 0 1 2 10");
        QCOMPARE(expanded("3..1"), "3 2 1");
        QCOMPARE(expanded("0.7..1:0.05"), "0.7 0.75 0.8 0.85 0.9 0.95 1");
        QCOMPARE(expanded("0..1:1/3"), "0 1/3 2/3 1");
        QCOMPARE(expanded("0..1:0.4"), "0 0.4 0.8");
        QCOMPARE(expanded("1e-2..1:log5"), "0.01 0.0316227766017 0.1 0.316227766017 1");
        QCOMPARE(expanded("1..100^300:log3"), "1 1e+300 1e+600");
        QCOMPARE(expanded("1..4^60:log3"),
                 "1 1152921504606846976 1329227995784915872903807060280344576");
        QCOMPARE(expanded("1..10:log9", true), "1 2 3 4 6 7 10");
    }

    void badListsAreRefused() {
        for (const char* list :
             {"", "1,,2", "1..", "a..b", "1...3", "1..2:0", "0..1:log5", "1..2:log1", "1..2:log",
              "1..1e12", "1e199999..1e200000:log999999"})
            QVERIFY_THROWS_EXCEPTION(InputError, expandList(list));
    }

    void rowsComeInOrderWithTheirFailures() {
        const Scene scene = Scene::of(Experiment::Blocks);
        const Sweep sweep{scene,
                          {variationOf(scene, "Big.Mass", "100^3,-1,1/4"),
                           variationOf(scene, "engine", "exact,event")},
                          {}};
        const QStringList lines = sweepLines(sweep);
        QCOMPARE(lines.size(), 7);
        QVERIFY(
            lines[0].startsWith("big.mass,engine_chosen,experiment,engine,outcome,collisions,"));
        QVERIFY(lines[0].contains(",explanation,error,"));
        QVERIFY(lines[1].startsWith("1000000,exact,blocks,exact,separated,3141,true,"));
        QVERIFY(lines[2].startsWith("1000000,event,blocks,event,separated,3141,false,"));
        QVERIFY(lines[3].startsWith("-1,exact,,,") && lines[3].contains("must be above 0\","));
        QCOMPARE(lines[3].section('"', 0, 0).count(','), lines[0].split(',').indexOf("error"));
        QVERIFY(lines[6].startsWith("0.25,event,blocks,event,separated,2,"));
        QCOMPARE(tbb::task_arena(1).execute([&] { return sweepLines(sweep); }), lines);
    }

    void sweepsRefuseBadKeysAndCanBeCancelled() {
        const Scene scene = Scene::of(Experiment::Blocks);
        const Variation masses = variationOf(scene, "big.mass", "1..1000");
        QVERIFY_THROWS_EXCEPTION(InputError, sweepLines({scene, {{"big.mas", {"1"}}}, {}}));
        QVERIFY_THROWS_EXCEPTION(InputError, sweepLines({scene, {masses, masses}, {}}));

        std::atomic<bool> cancel = false;
        int taken = 0;
        const auto take = [&](const SweepRow&) { cancel = ++taken >= 3; };
        QVERIFY_THROWS_EXCEPTION(Cancelled, runSweep({scene, {masses}, {}}, take, {&cancel}));
        QCOMPARE(taken, 3);
    }

    /// Under LeakSanitizer, this also shows that a cancelled sweep frees the rows that wait.
    void rowsWaitBehindASlowOne() {
        const Scene scene = sceneWith(Experiment::Blocks, {"engine=event"});
        const Sweep sweep{scene, {variationOf(scene, "big.mass", "100^6,1..999")}, {}};
        std::vector<std::string> order;
        tbb::task_arena two(2);
        two.execute([&] {
            runSweep(sweep, [&](const SweepRow& row) { order.push_back(row.values.at(0)); });
        });
        QCOMPARE(order, sweep.variations[0].values);

        std::atomic<bool> cancel = false;
        const auto take = [&](const SweepRow&) { cancel = true; };
        QVERIFY_THROWS_EXCEPTION(Cancelled, two.execute([&] { runSweep(sweep, take, {&cancel}); }));
    }

    void progressMovesWithinALongRow() {
        const Scene scene = sceneWith(Experiment::Blocks, {"engine=event"});
        std::vector<double> reported;
        runSweep({scene, {{"big.mass", {"100^6"}}}, {}}, [](const SweepRow&) {},
                 {nullptr, [&](double fraction) { reported.push_back(fraction); }});
        QVERIFY(std::ranges::is_sorted(reported));
        QVERIFY(
            std::ranges::any_of(reported, [](double done) { return done > 0.3 && done < 0.7; }));
        QCOMPARE(reported.back(), 1.0);
    }

    void summariesSayNullForWhatIsUndefined() {
        const auto jsonOf = [](std::initializer_list<std::string_view> changes) {
            return nlohmann::json::parse(
                summaryJson(summarize(sceneWith(Experiment::Blocks, changes), {})));
        };
        const nlohmann::json collapsed = jsonOf({"restitution.bodies=0"});
        QVERIFY(collapsed.at("outcome") == "collapsed");
        QVERIFY(collapsed.at("collisions").is_null() && collapsed.at("pressure").is_null());

        const nlohmann::json heavy = jsonOf({"big.mass=100^200"});
        QVERIFY(heavy.at("collisions").get<std::string>().starts_with("31415926535897932384"));
        QVERIFY(heavy.at("energy_initial").is_null());
        QVERIFY(heavy.at("energy_initial_text") == "5e+399");
    }

    void errorsAreTheDistanceFromTheTruth() {
        // After 2 s Euler is g t dt / 2 too high, and Verlet is exact under gravity alone.
        const Summary euler = summarize(thrownBall("naive.integrator=euler"), withErrors(2));
        QVERIFY(std::abs(euler.errors->position->value() - 0.1) < 1e-9);
        QVERIFY(euler.errors->velocity->value() < 1e-9);
        QCOMPARE(euler.report.steps, 200U);
        QCOMPARE(euler.errors->runSeconds, 1.0);
        const Summary verlet = summarize(thrownBall("naive.integrator=verlet"), withErrors(2));
        QVERIFY(verlet.errors->position->value() < 1e-9);

        const Summary coarse = summarize(
            sceneWith(Experiment::Blocks, {"engine=naive", "big.mass=100^4"}), withErrors());
        QVERIFY(*coarse.errors->count == *coarse.report.collisions - 31415);
        QVERIFY(*coarse.errors->count < 0);
    }

    void runsPastTheStepLimitAreRefused() {
        QVERIFY_THROWS_EXCEPTION(
            InputError, endGoal(thrownBall("naive.integrator=euler"), Rational(10'000'001)));
        QVERIFY_THROWS_EXCEPTION(
            InputError, endGoal(sceneWith(Experiment::Balls, {"engine=event"}), powerOfTen(400)));
        QVERIFY(endGoal(Scene::of(Experiment::Blocks), powerOfTen(400)).time == powerOfTen(400));
    }

    void blocksThroughEveryEngine() {
        const auto rows =
            compared({sceneWith(Experiment::Blocks, {"big.mass=100^2"}), withErrors()});
        QCOMPARE(rows.size(), 7U);
        QCOMPARE(rows[4].label, "naive, dt 1/600");
        for (const CompareRow& row : rows) {
            QVERIFY2(row.summary && row.trace->size() > 1, row.failure.english().c_str());
            QVERIFY(*row.summary->errors->count == *row.summary->report.collisions - 314);
        }
        QVERIFY(rows[1].summary->errors->position->value() < 1e-10);
        QVERIFY(rows[2].summary->errors->position->value() > 1e-10);

        StringSink sink;
        CsvWriter csv(sink);
        writeComparison(rows, csv);
        csv.flush();
        QVERIFY(QString::fromStdString(sink.text).contains(
            "\r\n\"event, float\",blocks,event,separated,314,false,"));
    }

    void enginesThatCannotSayWhy() {
        const auto heavy =
            compared({sceneWith(Experiment::Blocks, {"big.mass=100^9"}), {}, 1'000'000});
        QVERIFY(heavy[0].summary->report.collisions == Integer("3141592653"));
        QVERIFY(!heavy[1].summary && heavy[1].failure.english().starts_with("too slow"));

        const auto dragged = compared({thrownBall("forces.linear_drag=0.5"), withErrors(1)});
        QCOMPARE(dragged.size(), 5U);
        QVERIFY(!dragged[0].summary &&
                dragged[0].failure.english().find("drag") != std::string::npos);
        QVERIFY(dragged[4].summary->errors->position->value() <
                dragged[2].summary->errors->position->value() / 10);
    }
};

QTEST_GUILESS_MAIN(SweepTest)
#include "sweep_test.moc"
