// A lab report's commands, with their files read by the programs that students use.

#include "tests/cli/shell.h"

#include <QImage>
#include <QRegularExpression>
#include <QTest>

#include <nlohmann/json.hpp>

using carom::test::Shell;

namespace {

/// Debian's packages are for its own Python, which need not be the first on the PATH.
QString pythonWithPackages() {
    for (const char* python : {"python3", "/usr/bin/python3"})
        if (Shell().run(QString(python) + " -c 'import ase, pandas'").status == 0)
            return python;
    return {};
}

QString firstBlock(const QString& page, const QString& language) {
    return page.section("```" + language + '\n', 1, 1).section("```", 0, 0);
}

const QByteArray mixture =
    "experiment = 'balls'\n"
    "box = { width = 12, height = 8, edges = 'wrap' }\n"
    "ball = [{ position = [6, 4], radius = 1, fixed = true }]\n"
    "fill = [{ count = 10, radius = 0.2, speed = 5, name = \"hot, \\\"light\\\" gas\" },\n"
    "        { count = 5, radius = 0.3, mass = 4, name = '=cold' }]\n";

} // namespace

class ReportTest : public QObject {
    Q_OBJECT

    QString python_ = pythonWithPackages();

    /// What the script prints, errors included.
    [[nodiscard]] QString python(const Shell& shell, const QString& script) const {
        if (!shell.write("script.py", script.toUtf8()))
            return "cannot write the script";
        return shell.run(python_ + " script.py 2>&1").out.trimmed();
    }

private Q_SLOTS:
    void theWorkedReportAgreesWithThePublishedCurve() {
        if (python_.isEmpty())
            QSKIP("needs python3-ase and python3-pandas");
        const Shell shell;
        const QString page = shell.read(CAROM_SOURCE_DIR "/docs/lab-report.md");
        QVERIFY(shell.write("discs.toml", firstBlock(page, "toml").toUtf8()));
        const auto sweep = shell.run(firstBlock(page, "sh"));
        QVERIFY2(sweep.status == 0, qPrintable(sweep.error));
        QVERIFY(shell.read("eos.svg").contains("Kolafa and Rottner"));

        const QString script = firstBlock(page, "python");
        QCOMPARE(script.count('\n'), 5);
        const QStringList printed = python(shell, script).split('\n');
        const QStringList shown = firstBlock(page, "text").trimmed().split('\n');
        QVERIFY2(printed.size() == shown.size(), qPrintable(printed.join('\n')));
        QCOMPARE(printed[0].simplified(), shown[0].simplified());
        // Another processor's last digits would lead to other collisions, so to the error bars.
        for (qsizetype row = 1; row < printed.size(); ++row) {
            const QStringList cells = printed[row].simplified().split(' ');
            const QStringList documented = shown[row].simplified().split(' ');
            const double error = cells.at(2).toDouble();
            QCOMPARE(cells.at(3), documented.at(3));
            QVERIFY2(error > 0 && error < 2 * documented.at(2).toDouble(),
                     qPrintable(printed[row]));
            QVERIFY2(std::abs(cells.at(1).toDouble() - cells.at(3).toDouble()) < 4 * error,
                     qPrintable(printed[row]));
        }
    }

    void aseAndPandasReadTheSameTrajectory() {
        if (python_.isEmpty())
            QSKIP("needs python3-ase and python3-pandas");
        const Shell shell;
        QVERIFY(shell.write("gas.toml", mixture));
        for (const QString file : {"t.csv", "t.XYZ"})
            QCOMPARE(shell
                         .run("carom-cli run gas.toml --until 6 --every 2 --state end.csv "
                              "--trajectory " +
                              file)
                         .error,
                     "");
        QCOMPARE(
            python(shell,
                   "import ase.io, numpy, pandas\n"
                   "frames = ase.io.read('t.XYZ', ':', format='extxyz')\n"
                   "last, table, end = frames[-1], pandas.read_csv('t.csv').query('time == 6'), "
                   "pandas.read_csv('end.csv')\n"
                   "print([float(frame.info['Time']) for frame in frames], "
                   "last.cell.lengths().tolist(), last.pbc.tolist())\n"
                   "print(last.get_chemical_formula(), last.arrays['name'][[0, 1, 15]].tolist(), "
                   "table.name.iloc[1])\n"
                   "print(numpy.allclose(last.positions[:, :2], table[['x', 'y']]),\n"
                   "      numpy.allclose(last.get_velocities()[:, :2], end[['vx', 'vy']]),\n"
                   "      numpy.allclose(last.arrays['radius'], end.radius),\n"
                   "      numpy.allclose(last.get_positions(wrap=True)[:, :2], end[['x', 'y']]),\n"
                   "      numpy.allclose(last.positions[:, :2], end[['x', 'y']]))\n"),
            "[0.0, 2.0, 4.0, 6.0] [12.0, 8.0, 2.0] [True, True, False]\n"
            "He10Li5X ['-', 'hot,_\"light\"_gas', '=cold'] hot, \"light\" gas\n"
            "True True True True False");
    }

    void ballsComeBackFromPandas() {
        if (python_.isEmpty())
            QSKIP("needs python3-ase and python3-pandas");
        const Shell shell;
        QVERIFY(shell.write("gas.toml", mixture));
        QCOMPARE(shell.run("carom-cli run gas.toml --state end.csv").status, 0);
        QCOMPARE(python(shell,
                        "import pandas\n"
                        "balls = pandas.read_csv('end.csv', "
                        "float_precision='round_trip').sort_values('x')\n"
                        "balls.to_csv('index.csv')\n"
                        "balls.rename(columns=str.upper).iloc[:, ::-1].to_csv('german.csv', "
                        "sep=';', decimal=',', encoding='utf-8-sig')\n"
                        "balls.to_csv('unicode.txt', sep='\\t', index=False, encoding='utf-16')\n"),
                 "");
        for (const QString file : {"end.csv", "index.csv", "german.csv", "unicode.txt"}) {
            QCOMPARE(shell.run("carom-cli run gas.toml --until 0 --state again.csv --balls " + file)
                         .error,
                     "");
            QCOMPARE(shell.read("again.csv"), shell.read("end.csv"));
        }
    }

    void aBadBallIsNamedByItsRow() {
        const Shell shell;
        QVERIFY(shell.write("balls.csv", "x,y,note\n1,1,a\n\n1.5,1,b\n"));
        for (const char* command : {"run", "sweep --vary box.width=20", "record --out f.png"}) {
            const auto result =
                shell.run(QString("carom-cli %1 ideal-gas --balls balls.csv").arg(command));
            QCOMPARE(result.status, 2);
            QVERIFY2(result.error.contains("left out \"note\"") &&
                         result.error.contains("balls.csv: row 4, columns x and y: ball 1"),
                     qPrintable(result.error));
        }
        QCOMPARE(shell.run("carom-cli run ideal-gas --balls balls.csv --set ball.1.position=[3,3]")
                     .status,
                 0);
    }

    void aSavedEndGoesOn_data() {
        QTest::addColumn<QString>("key");
        QTest::newRow("two-ball-collision --set friction.bodies=0.3 --set friction.walls=0.3")
            << "x";
        QTest::newRow("projectile-in-wind") << "y";
        QTest::newRow("pump.toml") << "x";
        QTest::newRow("pi-blocks --set restitution.bodies=0.99") << "energy_final";
    }
    void aSavedEndGoesOn() {
        QFETCH(QString, key);
        const Shell shell;
        QVERIFY(shell.write(
            "pump.toml",
            "experiment = 'balls'\n"
            "ball = [{ position = [2, 5], velocity = [9, 1] }]\n"
            "piston = [{ position = 8, velocity = -0.5, amplitude = 0.2, frequency = 0.7 }]\n"
            "change = [{ time = 1, key = 'restitution.walls', value = 0.9 },\n"
            "          { time = 3, key = 'forces.gravity', value = [2, 0] }]\n"));
        const auto valueOf = [&](const QString& arguments) {
            return nlohmann::json::parse(
                       shell.run("carom-cli run --json " + arguments).out.toStdString())
                .at(key.toStdString())
                .get<double>();
        };
        const QString scene = QTest::currentDataTag();
        const double halfway = valueOf(scene + " --until 2 --save half.toml");
        const double whole = valueOf(scene + " --until 4");
        QVERIFY(std::abs(halfway - whole) > 1e-3);
        QVERIFY(std::abs(valueOf("half.toml --until 2") - whole) < 1e-7);
    }

    void everyMeasurementIsATableAndAPlot() {
        const Shell shell;
        QVERIFY(shell.write("gas.toml", mixture));
        const QList<std::pair<QString, QByteArray>> headers{
            {"msd", "lag,msd"},
            {"pairs", "r,g"},
            {"profile-x", "position,density,temperature"},
            {"profile-y", "position,density,temperature"},
            {"speeds", "speed,density"},
            {"free-paths", "length,density"},
            {"collision-rate", "time,collision_rate"},
            {"pressures", "time,pressure"},
            {"temperatures",
             "time,temperature,\"temperature_hot, \"\"light\"\" gas\",temperature_=cold"}};
        QString command = "carom-cli run gas.toml --until 50 --after 5 --json";
        for (const auto& [name, header] : headers)
            command += QString(" --table %1=%1.csv --plot %1=%1.svg").arg(name);
        const auto result = shell.run(command);
        QCOMPARE(result.error, "");
        QVERIFY(
            nlohmann::json::parse(result.out.toStdString()).at("temperature_hot, \"light\" gas") >
            0);
        for (const auto& [name, header] : headers) {
            const QList<QByteArray> lines = shell.read(name + ".csv").split('\n');
            QCOMPARE(lines[0].trimmed(), header);
            QVERIFY2(lines.size() > 20 && shell.read(name + ".svg").contains("</svg>"),
                     qPrintable(name));
        }
    }

    void aSweepFitsItsPlots() {
        const Shell shell;
        // A throw's height above its start is v² sin²θ / 2g, and its range v² sin 2θ / g.
        const QString throws =
            "carom-cli sweep projectile-range --until-collision 1 --out s.csv "
            "--set box.width=100 --set ball.0.direction=45 --vary ball.0.speed=5..20:5 ";
        QVERIFY(shell.run(throws + "--plot y_max:x=p.svg --fit line")
                    .out.startsWith("y_max:x: slope 0.25 "));
        QVERIFY(shell.run(throws + "--plot 1/time=p.svg --fit power")
                    .out.startsWith("1/time: exponent -1 "));

        const auto boyle = shell.run(
            "carom-cli sweep ideal-gas --set fill.0.count=100 --set fill.0.radius=0.1 --until 1000 "
            "--vary box.width=10..40:10 --out s.csv --plot pressure:1/area=p.svg --fit power");
        const QRegularExpressionMatch fit =
            QRegularExpression("exponent (\\S+) ± (\\S+),").match(boyle.out);
        QVERIFY2(fit.hasMatch() && boyle.out.contains("chi-squared"),
                 qPrintable(boyle.out + boyle.error));
        QVERIFY2(std::abs(fit.captured(1).toDouble() - 1) < 0.1, qPrintable(boyle.out));
        QVERIFY(shell.read("p.svg").contains("1 / Area (1/m²)"));
    }

    void figuresTakeTheirOptions() {
        const Shell shell;
        QCOMPARE(
            shell
                .run("carom-cli run bouncing-ball --plot energy=e.svg --plot y:x=p.png --size "
                     "400x300 "
                     "--dpi 96 --title '<b>A & B</b>' --log-y --y-range 1e-3:1e3 --x-range -20:")
                .error,
            "");
        QCOMPARE(QImage(shell.path("p.png")).size(), QSize(400, 300));
        const QString drawn = shell.read("e.svg");
        for (const char* text : {"&lt;b&gt;A &amp; B&lt;/b&gt;", "10⁻²", "−20"})
            QVERIFY2(drawn.contains(text), text);
    }

    void mistakesAreRefusedAndLeaveNoFile_data() {
        QTest::addColumn<QString>("reason");
        const auto add = [](const char* arguments, const char* reason) {
            QTest::newRow(arguments) << reason;
        };
        add("run ideal-gas --trajectory t.csv --every 1e-5", "10^8 rows");
        add("run ideal-gas --trajectory t.csv", "--every");
        add("run ideal-gas --table msd", "NAME=FILE");
        add("run ideal-gas --table diffusion=t.csv", "msd, pairs");
        add("run ideal-gas --follow 600 --collisions c.csv", "no ball 600");
        add("run ideal-gas --until-collision 0", "counted from 1");
        add("run ideal-gas --after 10 --save s.toml", "warm-up");
        add("run ideal-gas --plot msd=p.svg --log-x --x-range 0:1", "above 0");
        add("run ideal-gas --plot msd=p.svg --y-range 2:1", "below the second");
        add("run ideal-gas --title alone", "--plot");
        add("run pi-blocks --table msd=t.csv", "blocks");
        add("run pi-blocks --trajectory t.csv --every 1", "--samples");
        add("sweep ideal-gas --vary fill.0.count=1,2 --after 11", "warm-up");
        add("sweep ideal-gas --vary fill.0.count=1,2 --plot diffusion=p.svg", "--measure msd");
        add("sweep ideal-gas --vary fill.0.count=1,2 --plot pressure:1/volume=p.svg", "area");
        add("sweep ideal-gas --vary fill.0.count=1,2 --plot x=p.svg --fit cubic", "line or power");
    }
    void mistakesAreRefusedAndLeaveNoFile() {
        QFETCH(QString, reason);
        const Shell shell;
        const auto result = shell.run(QString("carom-cli ") + QTest::currentDataTag());
        QVERIFY2(result.status == 2 && result.error.contains(reason), qPrintable(result.error));
        QCOMPARE(result.out, "");
        QCOMPARE(shell.files(), QStringList());
    }
};

QTEST_GUILESS_MAIN(ReportTest)
#include "report_test.moc"
