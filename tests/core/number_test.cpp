#include "core/model/error.h"
#include "core/model/number.h"
#include "core/scene/parameter.h"

#include <QTest>
#include <rapidcheck.h>

#include <bit>

using namespace carom;

namespace {

using Pairs = std::initializer_list<std::pair<const char*, const char*>>;

template <class Work>
QString refusal(Work work) {
    try {
        work();
    } catch (const InputError& error) {
        return QString::fromUtf8(error.what());
    }
    return "accepted";
}

} // namespace

class NumberTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void meansWhatIsWritten() {
        for (const auto& [text, fraction] : Pairs{{"0.1", "1/10"},
                                                  {"1e12", "1000000000000"},
                                                  {"1/60", "1/60"},
                                                  {"100^5", "10000000000"},
                                                  {"-2^2", "-4"},
                                                  {"2^-3", "1/8"},
                                                  {"1/100^2", "1/10000"},
                                                  {".5", "1/2"},
                                                  {"+010", "10"},
                                                  {"2.5E-1", "1/4"},
                                                  {"−9.81", "-981/100"},
                                                  {"1 / 3", "1/3"}}) {
            const Number number = Number::parse(text);
            QCOMPARE(number.exact().get_str(), fraction);
            QCOMPARE(number.spelling(), text);
        }
    }

    void refusesWithTheCause() {
        for (const auto& row : Pairs{{"", "not a number"},
                                     {"nan", "not a number"},
                                     {"inf", "not a number"},
                                     {"1e", "not a number"},
                                     {"1 000", "not a number"},
                                     {"0,5", "comma"},
                                     {"1/0", "zero"},
                                     {"0^0", "undefined"},
                                     {"10^10^10", "power of a power"},
                                     {"1e200001", "limit"},
                                     {"1e-200001", "limit"},
                                     {"100^100001", "limit"},
                                     {"9^99999999999999999999", "limit"}})
            QVERIFY2(refusal([&] { Number::parse(row.first); }).contains(row.second), row.first);
    }

    void keepsWhatADoubleCannot() {
        QVERIFY(Number::parse("100^100000").exact() == powerOfTen(200'000));
        QVERIFY(!Number::parse("1e-400").fitsDouble());
        QVERIFY(Number::parse("1e40").fitsDouble());
        QVERIFY(!Number::parse("1e40").fitsFloat());
    }

    void roundsToDigits() {
        QCOMPARE(decimalText(Rational(2, 3), 5), "0.66667");
        QCOMPARE(decimalText(Rational(-99999, 1000), 3), "-100");
        QCOMPARE(decimalText(Rational(1, 8000), 17), "0.000125");
        QCOMPARE(decimalText(15 * powerOfTen(-704), 17), "1.5e-703");
    }

    void everyDoubleReadsBack() {
        QVERIFY(rc::check([](std::uint64_t bits) {
            const auto value = std::bit_cast<double>(bits * 0x9E3779B97F4A7C15ULL);
            RC_PRE(std::isnormal(value));
            RC_ASSERT(Number::parse(Number(value).spelling()).value() == value);
        }));
    }

    void keysMatchInAnyCase() {
        Scene scene = Scene::of(Experiment::Balls);
        scene.balls().balls.resize(2);
        setKey(scene, "Ball.1.Velocity", "[1/3, -2]");
        setKey(scene, "BOX.edges", "Wrap");
        setKey(scene, "flock.range", "3");
        QCOMPARE(scene.balls().balls[1].velocity.components().x.spelling(), "1/3");
        QCOMPARE(scene.balls().box.edges, balls::Edges::Wrap);
        QCOMPARE(scene.balls().flock->range.value(), 3.0);
        QVERIFY(refusal([&] { setKey(scene, "ball.2.mass", "1"); }).contains("has 2"));
        QVERIFY(
            refusal([&] { setKey(scene, "forces.gravty", "[0,1]"); }).endsWith("forces.gravity"));
        QVERIFY(refusal([&] { setKey(scene, "ball.0.mass", "1e400"); }).contains("double"));
    }

    void rangesAreExact() {
        Scene scene;
        QVERIFY(refusal([&] {
                    setKey(scene, "restitution.walls", "1.00000000000000000001");
                }).contains("from 0 to 1"));
        QVERIFY(refusal([&] { setKey(scene, "big.mass", "-1e-400"); }).contains("above 0"));
        QVERIFY(refusal([&] { setKey(scene, "naive.substeps", "2.5"); }).contains("whole"));
        setKey(scene, "small.mass", "1e-400");
        QVERIFY(scene.blocks().small.mass.exact() == powerOfTen(-400));
    }
};

QTEST_APPLESS_MAIN(NumberTest)
#include "number_test.moc"
