#include "core/balls/census.h"
#include "core/run/run.h"
#include "tests/support/sandbox.h"

#include <QTest>

#include <random>

using namespace carom;
using namespace carom::balls;
using namespace carom::test;

class BallListTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void copiesBehaveAsVectorsDo() {
        std::mt19937 random(7);
        std::array<BallList, 3> lists;
        std::array<std::vector<BallSetup>, 3> vectors;
        for (int turn = 1; turn <= 400; ++turn) {
            const std::size_t one = random() % 3;
            const std::size_t other = random() % 3;
            const BallSetup ball{.position = {}, .velocity = {2.0, 0.0}, .mass = turn};
            if (const auto act = random() % 4; act == 0) {
                const std::size_t count = random() % 5 * 256 + random() % 3;
                lists[one].resize(count);
                vectors[one].resize(count);
            } else if (act == 1) {
                lists[one] = lists[other];
                vectors[one] = vectors[other];
            } else if (act == 2 || vectors[one].empty()) {
                lists[one].push_back(ball);
                vectors[one].push_back(ball);
            } else {
                const std::size_t index = random() % vectors[one].size();
                lists[one].at(index) = vectors[one][index] = ball;
            }
            QCOMPARE(lists[one] == lists[other], vectors[one] == vectors[other]);
            for (std::size_t each = 0; each < lists.size(); ++each) {
                QVERIFY(std::ranges::equal(lists[each], vectors[each]));
                double kinetic = 0;
                for (const BallSetup& listed : vectors[each])
                    kinetic += listed.velocity.value().x * listed.mass.value(); // ½ m 2²
                QCOMPARE(lists[each].survey().kinetic, kinetic);
            }
        }
    }

    void aChangeOfOneBallCopiesFew() {
        BallList list;
        list.resize(10'000);
        BallList copy = list;
        QCOMPARE(copy.bytesApartFrom(list), 0U);
        copy[5'000].mass = 2.0;
        QVERIFY(copy.bytesApartFrom(list) > 0);
        QVERIFY(copy.bytesApartFrom(list) < list.bytesApartFrom({}) / 20);
    }

    void theCensusFindsWhereBallsDiffer() {
        const std::string fills = "[box]\nwidth = 40\n[[fill]]\ncount = 20\n[[fill]]\ncount = 20\n"
                                  "[[fill]]\ncount = 5\nmass = 3\n[[fill]]\ncount = 2\nmass = 3\n"
                                  "name = \"Pair\"\n";
        const auto censusOf = [](const std::string& text) {
            return *Run(Script::of(sandboxScene(text))).frame().census;
        };
        const Census census = censusOf(fills);
        QCOMPARE(census.unlike, (std::vector<std::uint32_t>{0, 40, 45}));
        QCOMPARE(census.moments.mass, 61.0);
        QVERIFY(!census.turns);
        QVERIFY(censusOf(fills + "spin = 1\n").turns);
        QVERIFY(censusOf(fills + "friction = 0.1\n").turns);
        QVERIFY(censusOf(fills + "[friction]\nwalls = 0.1\n").turns);
    }
};

QTEST_APPLESS_MAIN(BallListTest)
#include "ball_list_test.moc"
