#include "core/balls/engines.h"
#include "core/io/scene_file.h"
#include "core/model/error.h"
#include "core/run/script.h"
#include "core/scene/parameter.h"

#include <QFile>
#include <QTest>

using namespace carom;

namespace {

QByteArray fixture(const QString& name) {
    QFile file(CAROM_SOURCE_DIR "/tests/data/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

Scene read(const QByteArray& text, const std::vector<std::string>& overrides = {}) {
    return readScene(text.toStdString(), "my.toml", overrides);
}

QByteArray saved(const Scene& scene) {
    StringSink sink;
    writeScene(scene, sink);
    return QByteArray::fromStdString(sink.text);
}

QString refusal(const QByteArray& text, const std::vector<std::string>& overrides = {}) {
    try {
        read(text, overrides);
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

QByteArray blocksFile(const QByteArray& rest) {
    return "experiment = \"blocks\"\n" + rest;
}

QByteArray ballsFile(const QByteArray& rest) {
    return "experiment = \"balls\"\n" + rest;
}

/// Far more tables than one piece holds.
Scene manyBalls() {
    Scene scene = Scene::of(Experiment::Balls);
    scene.balls().box.width = 10'000.0;
    for (int index = 0; index < 5'000; ++index)
        scene.balls().balls.push_back({{index * 1.1 + 1, 5.0}, {1.0 / (index + 1), -1e-7 * index}});
    return scene;
}

} // namespace

class SceneFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void absentKeysAreDefaults() {
        QVERIFY(read(blocksFile("")) == Scene::of(Experiment::Blocks));
        QVERIFY(read(ballsFile("")) == Scene::of(Experiment::Balls));
        QVERIFY(read(ballsFile("[flock]")).balls().flock == balls::Flock());
    }

    void fixturesSetEveryKey() {
        for (const auto& [name, format] : {std::pair("every-blocks-key.toml", 1),
                                           {"every-balls-key.toml", 1},
                                           {"format-2-keys.toml", 2}}) {
            const Scene scene = read(fixture(name));
            const Scene defaults = Scene::of(scene.experiment());
            for (const Section& section : sections(scene.experiment())) {
                for (const Parameter& parameter : section.parameters) {
                    if (parameter.since != format)
                        continue;
                    const Address first{&section, &parameter, 0};
                    const Address last{&section, &parameter, section.count(scene) - 1};
                    QVERIFY2(first.get(scene) != first.get(defaults) ||
                                 last.get(scene) != last.get(defaults),
                             first.key().c_str());
                }
            }
            QVERIFY(read(saved(scene)) == scene);
            QVERIFY(saved(scene).startsWith("format = " + QByteArray::number(format)));
        }
    }

    void frictionKeysReachTheWorld() {
        const Scene scene = read(fixture("format-2-keys.toml"), {"wall.0.restitution=None"});
        const balls::World world = startWorld(scene.balls(), scene.settings);
        QCOMPARE(world.conditions.friction.walls.value(), 0.6);
        QCOMPARE(world.conditions.restitution.tangential.value(), 0.25);
        QVERIFY(conditionsOf(scene) == world.conditions);
        QVERIFY(computedMaterial(world.box.sides[1]) == (balls::Material{0.3, 0.4}));
        QVERIFY(world.walls[0].material == (balls::Material{std::nullopt, 1.5}));
        QVERIFY(world.arcs[0] == (balls::Arc{{7, 3}, 2, 170, 370, 0, {0.8, 0.05}}));
        QCOMPARE(world.balls[0].angle, 400.0);
        QCOMPARE(world.balls[0].inertia, 0.4);
        QCOMPARE(world.balls[3].spin, 2.0);
        QCOMPARE(world.balls[3].inertia, 1.0);
        QVERIFY(world.balls[3].material == (balls::Material{0.6, 0.1}));
        QVERIFY(setupOf(world, scene.balls()) == scene.balls());

        const Scene peg = read(fixture("format-2-keys.toml"), {"ball.0.fixed=true"});
        QCOMPARE(startWorld(peg.balls(), peg.settings).balls[0].spin, 0.0);
        QVERIFY(read(ballsFile("[Box.LEFT]\nFriction = 1\n[box]\nwidth = 5")) ==
                read(ballsFile("box = {width = 5, left = {friction = 1}}")));
    }

    void badFrictionAndArcsAreRefused() {
        const QByteArray ball = "[[ball]]\nposition = [5, 2.2]\n";
        const QByteArray arc = "[[arc]]\ncentre = [5, 9]\nradius = 4\n";
        QCOMPARE(refusal(ballsFile(arc + "from = 170\nto = 370")), "accepted");
        for (const auto& [text, cause] : std::initializer_list<std::pair<QByteArray, const char*>>{
                 {"[friction]\nwalls = -1", "my.toml:3: friction.walls is \"-1\", but must be at"},
                 {"[box.top]\nfriction = -1", "my.toml:3: box.top.friction is"},
                 {"[box.lft]", "the nearest known key is \"box.left\""},
                 {"[box]\nfriction = 1", "belongs under [box.left]"},
                 {ball + "inertia = 0", "must be above 0"},
                 {ball + "inertia = 1.1", "must be at most 1"},
                 {ball + "spin = -1e9", "my.toml:4: ball.0.spin is -1000000000 rad/s, so the rim"},
                 {"[[fill]]\ncount = 1\nspin = 1e9", "faster than light"},
                 {arc + "from = 200\nto = 200", "my.toml:6: arc.0 has no length"},
                 {arc + "from = 10\nto = 170", "arc 0 reaches (5, 13), outside the 10 × 10 m box"},
                 {ball + "[[arc]]\ncentre = [5, 5]\nradius = 3", "overlaps arc 0 by 0.3 m"},
                 {"engine = 'naive'\n[friction]\nrolling = 1", "naive engine has no friction"},
                 {"engine = 'naive'\n" + ball + "friction = 1", "but ball 0 has some of its own"},
                 {"engine = 'naive'\n[box.top]\nfriction = 1", "but box.top has some"}}) {
            const QString message = refusal(ballsFile(text));
            QVERIFY2(message.contains(cause), qPrintable(message));
        }
        QVERIFY(refusal(blocksFile("[restitution]\ntangential = 1")).contains("unknown key"));
    }

    void anyLaterKeyRaisesTheFormat() {
        const QByteArray plain = ballsFile("[[fill]]\ncount = 1\n[[ball]]\nposition = [1, 1]\n");
        QVERIFY(saved(read("format = 2\n" + plain)).startsWith("format = 1"));
        for (const char* change :
             {"ball.0.name=cue", "ball.0.colour=#FFF", "ball.0.speed=0", "fill.0.name=argon",
              "fill.0.colour=#000000", "ball.0.friction=0", "box.top.restitution=1",
              "friction.walls=1"}) {
            const Scene scene = read("format = 1\n" + plain, {change});
            QVERIFY2(saved(scene).startsWith("format = 2"), change);
            QVERIFY2(read(saved(scene)) == scene, change);
        }
    }

    void aLessonKeepsItsNames() {
        const Scene scene = read(fixture("format-2-keys.toml"), {"view.hide=Pi, nonsense"});
        QVERIFY(scene.lesson.plots == Names(std::vector<std::string>{"phase", "momentum"}));
        QVERIFY(scene.lesson.overlays && scene.lesson.overlays->empty());
        QVERIFY(scene.lesson.hide == Names(std::vector<std::string>{"pi", "nonsense"}));
        QVERIFY(saved(read(blocksFile("[view]\nplots = []"))).startsWith("format = 2"));
        QVERIFY(!saved(read(blocksFile("[view]"))).contains("[view]"));
        QVERIFY(refusal(blocksFile("[view]\nplots = [1]")).contains("names in quotes"));
    }

    void aLessonsKeysFollowTheirObjects() {
        const Scene scene = read(ballsFile(
            "ball = [{position = [1, 1]}, {position = [3, 1]}]\nfill = [{count = 2}]\n[view]\n"
            "controls = ['ball.0.mass', 'ball.1.speed', 'fill.0.count', 'engine']\n"
            "hide = ['ball.1.mass', 'fill.0.radius']"));
        const Lesson after = editedScene(scene, balls::RemoveBall{0}).lesson;
        QVERIFY(after.controls->front() == "ball.0.speed" && after.controls->back() == "engine");
        QCOMPARE(after.hide->front(), "ball.0.mass");
        const Lesson unfilled = editedScene(scene, balls::RemoveBall{2}).lesson;
        QVERIFY(unfilled.controls == Names({"ball.0.mass", "ball.1.speed", "engine"}));
        QVERIFY(unfilled.hide == Names(std::vector<std::string>{"ball.1.mass", "ball.*.radius"}));
    }

    void speedAndDirectionGiveTheVelocity() {
        const auto velocity = [](const QByteArray& keys, const std::vector<std::string>& set = {}) {
            const QByteArray text = ballsFile("[[ball]]\nposition = [1, 1]\n" + keys);
            return read(text, set).balls().balls[0].velocity.value();
        };
        QVERIFY(velocity("speed = 3") == (Vec2{3, 0}));
        QVERIFY(velocity("speed = 3\ndirection = 90") == (Vec2{0, 3}));
        QVERIFY(velocity("direction = -540\nspeed = 3") == (Vec2{-3, 0}));
        QVERIFY(velocity("speed = 2\ndirection = 30") == (Vec2{std::sqrt(3.0), 1}));
        QVERIFY(velocity("speed = 20\ndirection = 45") ==
                (Vec2{std::sqrt(200.0), std::sqrt(200.0)}));
        QVERIFY(velocity("velocity = [3, 4]", {"ball.0.direction=270"}) == (Vec2{0, -5}));
        QVERIFY(velocity("velocity = [0, 4]", {"ball.0.speed=7"}) == (Vec2{0, 7}));
        QVERIFY(velocity("speed = 1", {"ball.0.velocity=[2,3]"}) == (Vec2{2, 3}));
        QVERIFY(refusal(ballsFile("[[ball]]\nposition = [1, 1]"),
                        {"ball.0.speed=1", "ball.0.velocity=[2,3]"})
                    .startsWith("ball.0.speed and ball.0.velocity exclude"));
        QVERIFY(Polar::of(Polar{20.0, 37.0}.value()) == (Polar{20.0, 37.0}));
    }

    void namesAndColoursReachTheWorldAndComeBack() {
        const Scene scene = read(fixture("format-2-keys.toml"));
        balls::World world = startWorld(scene.balls(), scene.settings);
        QVERIFY(setupOf(world, scene.balls()) == scene.balls());
        QCOMPARE(world.balls.front().name.text(), "cue");
        QCOMPARE(world.balls.front().colour->rgb(), 0xd55e00U);
        world.time = 1;
        world.balls.front().velocity = {1, 2};
        const balls::Setup later = setupOf(world, scene.balls());
        QVERIFY(later.balls[0].velocity == balls::Velocity(1.0, 2.0));
        QCOMPARE(later.balls[3].name.text(), "argon");
        QCOMPARE(later.balls[3].colour->text(), "#00aaff");
    }

    void fixturesKeepTheirMeaning() {
        const Scene blocks = read(fixture("every-blocks-key.toml"));
        QVERIFY(blocks.blocks().big.mass.exact() == 10'000);
        QVERIFY(blocks.blocks().big.velocity.exact() == Rational(-3, 2));
        QVERIFY(blocks.settings.restitution.bodies.exact() == Rational(17, 25));
        QCOMPARE(blocks.notes, "Two lines of *Markdown*,\nwith \"quotes\" and a \\ backslash.\n");

        const balls::Setup setup = read(fixture("every-balls-key.toml")).balls();
        QVERIFY(setup.forces.gravity.value() == (Vec2{0.5, -9.81}));
        QVERIFY(setup.balls.at(1).fixed);
        QVERIFY(setup.fills.at(0).region->to.value() == (Vec2{5, 10}));
    }

    void numbersKeepTheirSpelling_data() {
        QTest::addColumn<QByteArray>("written");
        QTest::addColumn<QByteArray>("rewritten");
        for (const char* same : {"0.68", "0.10", "1E4", "1e+04", "\"1/60\"", "\"100^50\"",
                                 "\"1e400\"", "\".5\"", "\"007\"", "\"12345678901234567890\""})
            QTest::newRow(same) << QByteArray(same) << QByteArray(same);
        QTest::newRow("tiny") << QByteArray("1e-400") << QByteArray("\"1e-400\"");
        QTest::newRow("long") << QByteArray("0.10000000000000000001")
                              << QByteArray("\"0.10000000000000000001\"");
        QTest::newRow("grouped") << QByteArray("1_000.5") << QByteArray("1000.5");
        QTest::newRow("quoted") << QByteArray("\" 2.5 \"") << QByteArray("2.5");
    }
    void numbersKeepTheirSpelling() {
        QFETCH(QByteArray, written);
        QFETCH(QByteArray, rewritten);
        const Scene scene = read(blocksFile("[big]\nmass = " + written));
        QVERIFY(saved(scene).contains("[big]\nmass = " + rewritten + "\n"));
        QVERIFY(read(saved(scene)) == scene);
    }

    void spellingIsFoundAfterAccents() {
        const Scene scene =
            read(ballsFile("fill = [{radius = \"1/4\", count = 1}]\n"
                           "forces = {wind = [\"−1\", 0.250], gravity = [1.50, 0]}"));
        QCOMPARE(scene.balls().forces.wind.y.spelling(), "0.250");
        QCOMPARE(scene.balls().forces.gravity.x.spelling(), "1.50");
    }

    void anyTextSurvivesSaving() {
        for (const char* text : {"a \"\"\" b\n\"", "\nback\\\n  slash\\", "tab\t\r\n\x01\x7F",
                                 "'''\n[[ball]]\n# É π 😀", "=1+1"}) {
            Scene scene = Scene::of(Experiment::Balls);
            scene.title = scene.notes = text;
            QVERIFY2(read(saved(scene)) == scene, text);
        }
    }

    void aContinuedLineKeepsItsFirstLetter() {
        QCOMPARE(read(blocksFile("notes = \"\"\"a \\\n  π \\\n é\"\"\"")).notes, "a π é");
    }

    void filesAsPeopleSaveThem_data() {
        QTest::addColumn<QByteArray>("text");
        const QByteArray clean = fixture("every-balls-key.toml");
        const auto with = [&](const char* before, const char* after) {
            return QByteArray(clean).replace(before, after);
        };
        QTest::newRow("CRLF") << with("\n", "\r\n");
        QTest::newRow("fenced") << QByteArray("```toml\n" + clean + "```");
        QTest::newRow("byte-order mark") << QByteArray("\xEF\xBB\xBF" + clean);
        QTest::newRow("no last line end") << clean.trimmed();
        QTest::newRow("indented") << with("\n", " \n\t ");
        QTest::newRow("upper case") << clean.toUpper()
                                           .replace("EVERY KEY: BäLLS", "Every key: bälls")
                                           .replace("ONE LINE", "One line")
                                           .replace("1E-3", "1e-3");
        QTest::newRow("mixed case")
            << with("[[ball]]\nposition = [12", "[[Ball]]\n\"Position\" = [12");
        QTest::newRow("numbers in quotes")
            << with("[12, 5]", "['12', \"5\"]").replace("= 12.5", "= \"12.5\"");
        QTest::newRow("others in quotes")
            << with("= true", "= \"True\"").replace("[11, 3]", "\"[11, 3]\"");
    }
    void filesAsPeopleSaveThem() {
        QFETCH(QByteArray, text);
        QVERIFY(read(text) == read(fixture("every-balls-key.toml")));
    }

    void aBackslashJoinsLinesInAnyAlphabet() {
        const QByteArray notes = "notes = \"\"\"un \\\n  été \\\n\n да \\\n нет\"\"\"\n";
        QCOMPARE(read(blocksFile(notes)).notes, "un été да нет");
        QVERIFY(refusal(blocksFile(notes + "spin = 1")).startsWith("my.toml:7: "));
    }

    void refusalsNameLineAndCause_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QByteArray& text, int line, const char* cause) {
            QTest::newRow(name) << text << line << cause;
        };
        row("empty", "", 1, "needs experiment");
        row("misspelt experiment", "\nexperimant = \"balls\"", 2, "key is \"experiment\"");
        row("other experiment", "experiment = \"cats\"", 1, "\"blocks\" or \"balls\"");
        row("newer", "spin = 1\nformat = 3", 2, "newer");
        row("misspelt key", blocksFile("[big]\nmas = 1"), 3, "key is \"big.mass\"");
        row("misspelt table", ballsFile("\n[[balls]]"), 3, "key is \"ball\"");
        row("misplaced key", blocksFile("[big]\nengine = \"event\""), 3, "above any table");
        row("no table", ballsFile("gravity = [0, -9.81]"), 2, "belongs under [forces]");
        row("other table", ballsFile("[box]\nradius = 1"), 3,
            "under [[ball]] or [[arc]] or [[fill]]");
        row("bare fraction in a pair", ballsFile("[forces]\ngravity = ['0', 1/60]"), 3,
            "in quotes");
        row("decimal comma", blocksFile("[big]\nmass = 1,5"), 3, "not a comma");
        row("quoted comma", blocksFile("[big]\nmass = \"1,5\""), 3, "not a comma");
        row("commas in a pair", ballsFile("[forces]\ngravity = [0, -9,81]"), 3, "not a comma");
        row("bare power", blocksFile("[big]\nmass = 100^5"), 3, "in quotes");
        row("bare and huge", blocksFile("[big]\nmass = 1e400"), 3, "in quotes");
        row("bare choice", blocksFile("engine = exact"), 2, "in quotes");
        row("curly quotes", blocksFile("title = “Hi”"), 2, "curly");
        row("Latin-1", blocksFile("title = \"caf\xE9 au lait\""), 2, "UTF-8");
        row("UTF-16", "\xFF\xFEx", 1, "UTF-8");
        row("zero", blocksFile("[big]\nmass = 0"), 3, "above 0");
        row("negative", ballsFile("[box]\nwidth = -1"), 3, "above 0");
        row("NaN", blocksFile("[big]\nvelocity = nan"), 3, "not a number");
        row("infinity", blocksFile("[big]\nvelocity = -inf"), 3, "not a number");
        row("tower", blocksFile("[big]\nmass = \"10^10^10\""), 3, "200,000");
        row("tiny step", ballsFile("[step]\ndt = 1e-300"), 3, "step.dt");
        row("wrong type", blocksFile("[big]\nmass = true"), 3, "big.mass: a number");
        row("twice", blocksFile("[big]\nmass = 1\n\"Mass\" = 2"), 4, "on line 3");
        row("table for list", ballsFile("[ball]\nposition = [1, 1]"), 2, "[[ball]]");
        row("list for table", ballsFile("[[box]]"), 2, "[box]");
        row("required", ballsFile("\n[[wall]]\nfrom = [1, 1]"), 3, "wall.0.to is missing");
        row("two velocities", ballsFile("[[ball]]\nvelocity = [1, 1]\nspeed = 2"), 4,
            "ball.0.velocity and ball.0.speed");
        row("colour", ballsFile("[[ball]]\ncolour = \"#12345g\""), 3, "#d55e00");
        row("overlap", ballsFile("[[ball]]\nposition = [5, 5]\n[[ball]]\nposition = [5, 5]"), 5,
            "overlap");
        row("full fill", ballsFile("[[fill]]\ncount = 1000"), 3, "fill");
        row("nesting", blocksFile("x = " + QByteArray(100'000, '[')), 2, "nested");
        row("dotted key", blocksFile(QByteArray("a.").repeated(100'000) + "a = 1"), 2, "dots");
        row("dotted table", blocksFile("[" + QByteArray("'a'.").repeated(100'000) + "a]"), 2,
            "dots");
        row("long array", blocksFile("x = [" + QByteArray("1,").repeated(200'000) + "]"), 2,
            "100,000 values");
        row("crossed brackets", blocksFile("x = [1, }"), 2, "bracket");
        row("CR alone", "# old Mac\rexperiment = 'balls'", 1, "CR alone");
        row("apostrophe", blocksFile("title = L'été"), 2, "whole text in quotes");
        row("quote in a pair", ballsFile("[forces]\nwind = [0, 1.'é']"), 3, "whole text in quotes");
        row("backslash", blocksFile("notes = \"\"\"\nC:\\été\"\"\""), 3, "written twice");
        row("broken date", blocksFile("title = 9791-05-27TU7"), 2, "in quotes");
        row("colon", blocksFile("[big]\nmass: 5"), 3, "key = value");
        row("nameless table", blocksFile("[[[a]]]"), 2, "name");
        row("too many balls", ballsFile(QByteArray("[[ball]]\n").repeated(1'000'001)), 1'000'002,
            "1,000,000 balls");
    }
    void refusalsNameLineAndCause() {
        QFETCH(QByteArray, text);
        QFETCH(int, line);
        QFETCH(QString, cause);
        const QString message = refusal(text);
        QVERIFY2(message.startsWith(QString("my.toml:%1: ").arg(line)), qPrintable(message));
        QVERIFY2(message.contains(cause), qPrintable(message));
    }

    void refusalsKeepTheirKey() {
        for (const auto& [text, key] :
             {std::pair(blocksFile("[big]\nmass = -1"), "big.mass"),
              std::pair(blocksFile("[big]\nposition = 1"), "big.position"),
              std::pair(ballsFile("[[ball]]\nmass = 2"), "ball.0.position")}) {
            try {
                read(text);
                QFAIL("accepted");
            } catch (const InputError& error) {
                QCOMPARE(QString::fromStdString(error.key()), key);
            }
        }
    }

    void overridesComeBeforeValidation() {
        const QByteArray overlapping = blocksFile("[big]\nposition = 1");
        QVERIFY(refusal(overlapping).startsWith("my.toml:3: "));
        QCOMPARE(read(overlapping, {"Big.Position=2"}).blocks().big.position.value(), 2.0);
        QVERIFY(refusal(overlapping, {"big.position=1.2"}).startsWith("the blocks overlap"));
        QVERIFY(refusal(overlapping, {"big.position"}).contains("KEY=VALUE"));
    }

    void longScenesOpenAgain() {
        const Scene scene = manyBalls();
        QVERIFY(read(saved(scene)) == scene);
    }

    void longScenesKeepTheirLines() {
        const QByteArray text = saved(manyBalls());
        const auto next = QString("my.toml:%1: ").arg(text.count('\n') + 1);
        QVERIFY(refusal(text + "mas = 1").startsWith(next + "unknown key"));
        QVERIFY(refusal(text + "mass = 1,5").startsWith(next + "cannot read \"mass = 1,5\""));
        QVERIFY(refusal(text + "[box]").startsWith(next + "[box] was already given"));
    }
};

QTEST_GUILESS_MAIN(SceneFileTest)
#include "scene_file_test.moc"
