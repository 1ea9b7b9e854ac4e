// What scripts written for a released carom-cli rely on. Later builds may only add to it.

#include "tests/cli/shell.h"

#include <QTest>

#include <nlohmann/json.hpp>

using carom::test::Shell;

namespace {

QString fixture(const QString& name) {
    return CAROM_SOURCE_DIR "/tests/data/release-0.1/" + name;
}

QStringList linesOf(const QString& text) {
    return text.split('\n', Qt::SkipEmptyParts);
}

QStringList fixtureLines(const QString& name) {
    return linesOf(Shell().read(fixture(name)));
}

void addPairsOfLines(const QString& name) {
    QTest::addColumn<QString>("arguments");
    QTest::addColumn<QString>("released");
    const QStringList lines = fixtureLines(name);
    QVERIFY(!lines.isEmpty());
    for (qsizetype line = 0; line < lines.size(); line += 2)
        QTest::newRow(qPrintable(lines[line])) << lines[line] << lines.value(line + 1);
}

} // namespace

class ReleasedCommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void presetsKeepTheirNames() {
        QStringList offered;
        for (const QString& line : linesOf(Shell().run("carom-cli presets").out))
            offered.append(line.simplified().section(' ', 0, 1));
        const QStringList released = fixtureLines("presets.txt");
        QCOMPARE(released.size(), 30);
        for (const QString& preset : released)
            QVERIFY2(offered.contains(preset), qPrintable(preset));
    }

    void columnsKeepTheirPlaces_data() { addPairsOfLines("headers.txt"); }
    void columnsKeepTheirPlaces() {
        QFETCH(QString, arguments);
        QFETCH(QString, released);
        const QString header = linesOf(Shell().run("carom-cli " + arguments).out).value(0);
        QCOMPARE(header.section(',', 0, released.count(',')), released);
    }

    void summariesKeepTheirKeys_data() {
        QTest::addColumn<QString>("scene");
        QTest::newRow("blocks-summary.json") << "pi-blocks";
        QTest::newRow("balls-summary.json") << "two-ball-collision --until 1";
    }
    void summariesKeepTheirKeys() {
        QFETCH(QString, scene);
        const Shell shell;
        const auto released =
            nlohmann::json::parse(shell.read(fixture(QTest::currentDataTag())).toStdString());
        const auto summary = nlohmann::json::parse(
            shell.run("carom-cli run --json --errors " + scene).out.toStdString());
        for (const auto& [key, value] : released.items()) {
            QVERIFY2(summary.contains(key), key.c_str());
            QVERIFY2(std::string_view(summary.at(key).type_name()) == value.type_name(),
                     key.c_str());
        }
    }

    void blocksKeepTheirCounts_data() { addPairsOfLines("counts.txt"); }
    void blocksKeepTheirCounts() {
        QFETCH(QString, arguments);
        QFETCH(QString, released);
        const QString csv = Shell().run("carom-cli sweep --vary title=x " + arguments).out;
        QCOMPARE(linesOf(csv).value(1).section(',', 3, 4), released);
    }

    void fillsKeepTheirBalls() {
        for (const QString name : {"fills", "saved-balls"}) {
            const QString run = "carom-cli run --until 0 --state - '%1'";
            const QStringList rows =
                linesOf(Shell().run(run.arg(fixture("scenes/" + name + ".toml"))).out);
            const QStringList released = fixtureLines(name + "-state.csv");
            QVERIFY(released.size() > 10);
            QCOMPARE(rows.size(), released.size());
            for (qsizetype row = 1; row < rows.size(); ++row) {
                const QStringList cells = released[row].split(',');
                // To 12 digits, since a velocity's last bits come from a logarithm.
                for (qsizetype column = 0; column < cells.size(); ++column)
                    QCOMPARE(rows[row].section(',', column, column).toDouble(),
                             cells[column].toDouble());
            }
        }
    }

    void plotsKeepTheirNames_data() {
        QTest::addColumn<QString>("names");
        QTest::newRow("pi-blocks") << "phase phase-raw energy-drift position velocity momentum "
                                      "energy collisions wedge unfolded scene v_small:v_big";
        QTest::newRow("two-ball-collision")
            << "phase energy-drift energy momentum position velocity speeds temperature pressure "
               "collisions scene y:x";
    }
    void plotsKeepTheirNames() {
        QFETCH(QString, names);
        QString command = QString("carom-cli run --until 2 ") + QTest::currentDataTag();
        for (const QString& name : names.split(' '))
            command += QString(" --plot %1=%1.svg").arg(name);
        const Shell shell;
        QCOMPARE(shell.run(command).error, "");
        QCOMPARE(shell.files().size(), names.split(' ').size());
    }

    void commandsKeepTheirOptionsAndStatus_data() {
        QTest::addColumn<int>("status");
        for (const char* arguments :
             {"--version", "--help", "-h", "presets", "pi 3 --base 2",
              "run pi-blocks --set big.mass=4 --until 9 --threads 2 --json --errors --state s.csv "
              "--collisions c.csv --range 2: --samples t.csv --every 1/2 --plot scene=p.pdf",
              "run --until=1 --state=- PI-Blocks",
              "sweep pi-blocks --set big.width=2 --until 9 --threads 2 --errors --out s.csv "
              "--vary big.mass=1..100:log3 --vary restitution.walls=0.9..1:0.1",
              "sweep pi-blocks --vary big.mass=0,1",
              "record pi-blocks --set big.mass=1 --until 1 --threads 2 --out f.png --fps 1 "
              "--size 320x240 --speed 2 --slow-motion --plot phase"})
            QTest::newRow(arguments) << 0;
        QTest::newRow("run pi-blocks --state missing/s.csv") << 1;
        for (const char* arguments : {"pi 0", "run missing.toml", "run pi-blocks --unknown"})
            QTest::newRow(arguments) << 2;
    }
    void commandsKeepTheirOptionsAndStatus() {
        QFETCH(int, status);
        const auto result = Shell().run(QString("carom-cli ") + QTest::currentDataTag());
        QVERIFY2(result.status == status, qPrintable(result.error));
    }
};

QTEST_GUILESS_MAIN(ReleasedCommandsTest)
#include "released_commands_test.moc"
