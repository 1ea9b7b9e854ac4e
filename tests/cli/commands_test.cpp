#include "tests/cli/shell.h"

#include <QImage>
#include <QStandardPaths>
#include <QTest>

#include <nlohmann/json.hpp>

using carom::test::Shell;

namespace {

QStringList column(const QString& csv, const QString& name) {
    const QStringList lines = csv.split('\n', Qt::SkipEmptyParts);
    const qsizetype index = lines.value(0).split(',').indexOf(name);
    QStringList cells;
    for (const QString& line : lines.mid(1))
        cells.append(line.split(',').value(index));
    return cells;
}

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void piIsAloneOnItsLine() {
        const Shell shell;
        QCOMPARE(shell.run("carom-cli pi 1").out, "3\n");
        QCOMPARE(shell.run("carom-cli pi 30").out, "314159265358979323846264338327\n");
        QCOMPARE(shell.run("carom-cli pi 7 --base 2").out, "11001001\n");
        QCOMPARE(shell.run("carom-cli pi 5 --base 16").out, "3243f\n");
    }

    void helpAndVersion() {
        const Shell shell;
        QCOMPARE(shell.run("carom-cli --version").out, "carom-cli " CAROM_VERSION "\n");
        const Shell::Result help = shell.run("carom-cli run --help");
        QCOMPARE(help.status, 0);
        QVERIFY(help.out.contains("--collisions FILE"));
    }

    void everyListedPresetRuns() {
        const Shell shell;
        const QStringList lines =
            shell.run("carom-cli presets").out.split('\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), QDir(CAROM_SOURCE_DIR "/resources/presets", "*.toml").count());
        for (const QString& line : lines) {
            const auto result = shell.run("carom-cli run --until 0.05 " + line.section(' ', 0, 0));
            QVERIFY2(result.status == 0, qPrintable(line + result.error));
        }
    }

    void runsTheUsersOwnFile() {
        const Shell shell;
        QVERIFY(shell.write("mes blocs é.toml",
                            "\xEF\xBB\xBF"
                            "Experiment = 'Blocks'\r\n[big]\r\nmass = '1e4'\r\n"));
        const auto result = shell.run(
            "LC_ALL=C carom-cli run --set small.width=0 'mes blocs é.toml' --json --errors "
            "--collisions 'chocs é.csv' --state state.csv --samples samples.csv --every 1");
        QCOMPARE(result.error, "");
        const auto summary = nlohmann::json::parse(result.out.toStdString());
        QVERIFY(summary.at("collisions") == "314" && summary.at("certified") == true);
        QVERIFY(summary.at("outcome") == "separated" && summary.at("energy_initial") == 5000);
        QVERIFY(summary.at("count_error") == "0" && summary.at("steps").is_null());
        QCOMPARE(shell.read("chocs é.csv").count('\n'), 315);
        QCOMPARE(column(shell.read("state.csv"), "width"), (QStringList{"0", "1"}));
        QCOMPARE(column(shell.read("samples.csv"), "collisions").mid(0, 3),
                 (QStringList{"0", "0", "1"}));
    }

    void standardOutputHoldsOnlyTheCsv() {
        const auto result =
            Shell().run("carom-cli run pi-blocks --set big.mass=100^50 "
                        "--collisions - --range 10^30:1000000000000000000000000000001");
        QCOMPARE(column(result.out, "kind"), (QStringList{"wall", "pair"}));
        QVERIFY(result.error.contains("314159265358979323846264338327950288419716939937510"));
    }

    void outputsDoNotDependOnEachOtherOrOnThreads() {
        const Shell shell;
        for (const QString scene : {"ideal-gas", "ball-pit", "pi-blocks"}) {
            const QString run = "carom-cli run --json --until 2 " + scene;
            const QString alone = shell.run(run + " --threads 1 --state alone.csv").out;
            QVERIFY(alone.contains("\"time\": 2,"));
            QCOMPARE(shell
                         .run(run + " --threads 3 --state busy.csv --collisions rows.csv "
                                    "--samples samples.csv --every 0.37")
                         .out,
                     alone);
            QCOMPARE(shell.read("busy.csv"), shell.read("alone.csv"));
        }
    }

    void sweepGivesTheKnownCounts() {
        const auto result = Shell().run("carom-cli sweep pi-blocks --vary big.mass=1..12");
        QCOMPARE(column(result.out, "collisions").join(' '), "3 5 5 6 7 8 8 9 9 10 10 11");
    }

    void ballsThatCollapseAreReportedAtTheEndTime() {
        const QString out =
            Shell().run("carom-cli sweep bouncing-to-rest --vary engine=event --until 99").out;
        QCOMPARE(column(out, "outcome"), QStringList{"collapsed"});
        QCOMPARE(column(out, "time"), QStringList{"99"});
    }

    void sweepGoesOnAfterAFailure() {
        const Shell shell;
        const auto result = shell.run("carom-cli sweep --vary big.mass=0,1 pi-blocks --out s.csv");
        QCOMPARE(result.status, 0);
        QVERIFY(result.error.contains("1 of 2 runs failed"));
        QCOMPARE(column(shell.read("s.csv"), "collisions"), (QStringList{"", "3"}));
    }

    void sweptValuesMayMendTheScene() {
        const QString command = "carom-cli sweep pi-blocks --set small.position=4 --vary ";
        QCOMPARE(column(Shell().run(command + "big.position=5,6").out, "collisions").join(' '),
                 "31 31");
        QCOMPARE(Shell().run(command + "big.mass=5,6").status, 2);
        const auto tooLong =
            Shell().run(command + "big.position=5 --set engine=naive --until 1e12");
        QCOMPARE(tooLong.status, 0);
        QVERIFY(tooLong.out.contains("10^9"));
    }

    void picturesDoNotDependOnTheLocale() {
        const Shell shell;
        QCOMPARE(shell.run("LC_ALL=de_DE carom-cli run pi-blocks --plot scene=a.svg").status, 0);
        QVERIFY(shell.read("a.svg").contains("4.426"));
        QVERIFY(!shell.read("a.svg").contains("4,426 s"));
    }

    void plotsNeedNoDisplay() {
        const Shell shell;
        const auto result =
            shell.run("QT_QPA_PLATFORMTHEME=gtk3 carom-cli run pi-blocks --plot phase=a.png "
                      "--plot Energy-Drift=b.svg --plot scene=c.PDF");
        QCOMPARE(result.error, "");
        const QImage image(shell.path("a.png"));
        QVERIFY(image.width() >= 800 && !image.allGray());
        QVERIFY(shell.read("b.svg").contains("Time (s)"));
        QVERIFY(shell.read("c.PDF").startsWith("%PDF"));
    }

    void recordsNumberedPictures() {
        const Shell shell;
        const auto result = shell.run("carom-cli record pi-blocks --out film.png --until 2 --fps 2 "
                                      "--speed 2 --size 640x360 --plot phase");
        QVERIFY2(result.status == 0, qPrintable(result.error));
        const QFileInfoList frames = QDir(shell.path("film")).entryInfoList(QDir::Files);
        QCOMPARE(frames.size(), 3);
        QCOMPARE(QImage(frames.last().filePath()).size(), QSize(640, 360));
    }

    void aShortCountIsGivenAtAnyRatio() {
        const auto result = Shell().run("carom-cli sweep pi-blocks --vary big.mass=1e200000 --set "
                                        "big.velocity=1 --set small.velocity=-2");
        QCOMPARE(column(result.out, "collisions"), QStringList{"2"});
    }

    void aSweepDoesNotDependOnItsOrder() {
        const auto result = Shell().run(
            "carom-cli sweep pi-blocks --set 'small.position = 5' --vary big.position=4,6,7");
        QCOMPARE(result.status, 0);
        QCOMPARE(column(result.out, "collisions"), (QStringList{"", "31", "31"}));
    }

    void badInputIsRefused_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* arguments, const char* cause) {
            QTest::newRow(arguments) << arguments << cause;
        };
        row("", "[OPTIONS]");
        row("count", "count");
        row("pi 0", "from 1");
        row("pi 100001", "100,000 digits");
        row("pi 2.5", "whole");
        row("pi 3 --base 1", "--base");
        row("pi 100000 --base 36", "allows 64255 digits");
        row("run pi-blocks --set big.mass=1e200000", "100001 digits");
        row("run pi-blocks --set big.mass=1e150000 --set small.mass=1e-150000", "100,000 digits");
        row("run thrown-ball --set engine=event --until 1e200", "10^18 s");
        row("run flock --until 1e9", "step.dt or an earlier end");
        row("run tutorial-thrown-ball --set precision=float --set 'forces.gravity=[0,-1e-50]'",
            "float");
        row("run pi-blocks --set big.mass=100^7 --collisions a.csv --samples b.csv --every 1e-9",
            "10^8");
        row("sweep pi-blocks --set small.position=4 --vary big.mass=1,2 --out a.csv", "overlap");
        row("run pi-block", "pi-blocks");
        row("run nowhere.toml", "no such file");
        row("run .", "folder");
        row("run /dev/zero", "256 MB");
        row("run pi-blocks --set big.mas=1", "big.mass");
        row("run pi-blocks --set big.mass=10^10^10", "200,000");
        row("run pi-blocks --set big.mass=100^11 --set engine=event", "exact");
        row("run pi-blocks --set big.mass=100^8 --collisions a.csv", "--range");
        row("run pi-blocks --set restitution.bodies=0 --collisions a.csv", "--range");
        row("run ideal-gas --until 1e7 --collisions a.csv", "--range");
        row("run pi-blocks --until -1", "--until");
        row("run pi-blocks --until 1,5", "comma");
        row("run pi-blocks --threads 0", "--threads");
        row("run pi-blocks --collisions --json", "--collisions: its value is missing");
        row("run pi-blocks --state --set=big.mass=4", "--state: its value is missing");
        row("sweep pi-blocks --vary big.mass=1 --out -h", "--out: its value is missing");
        row("run pi-blocks --range 1:2", "--collisions");
        row("run pi-blocks --collisions a.csv --range 5:2", "--range");
        row("run pi-blocks --samples a.csv", "--every");
        row("run pi-blocks --samples a.csv --every 0", "above 0");
        row("run pi-blocks --samples a.csv --every 1e-9", "10^8");
        row("run pi-blocks --state a.csv --collisions ./a.csv", "two outputs");
        row("run pi-blocks --plot speeds=a.png", "wedge");
        row("run pi-blocks --plot phase=a.bmp", ".svg");
        row("run ideal-gas --set fill.0.count=1000001", "fill.0.count");
        row("run ball-pit --set step.dt=1e-6 --until 1e4", "10^9");
        row("sweep pi-blocks --vary big.mass", "KEY=LIST");
        row("sweep pi-blocks --vary big.mass=1..1e5 --vary small.mass=1..1e4", "10^8");
        row("record pi-blocks --out a.avi", ".mp4");
        row("record pi-blocks --out a.png --size 5", "WIDTHxHEIGHT");
    }
    void badInputIsRefused() {
        QFETCH(QString, arguments);
        QFETCH(QString, cause);
        const Shell shell;
        const auto result = shell.run("carom-cli " + arguments);
        QVERIFY2(result.error.contains(cause), qPrintable(result.error));
        QCOMPARE(result.status, 2);
        QCOMPARE(result.out, "");
        QCOMPARE(shell.files(), QStringList());
    }

    void noOutputReplacesTheScene() {
        const Shell shell;
        QVERIFY(shell.write("mine.toml", "experiment = 'blocks'"));
        QCOMPARE(shell.run("carom-cli run mine.toml --state ./mine.toml").status, 2);
        QCOMPARE(shell.read("mine.toml"), "experiment = 'blocks'");
    }

    void faultsLeaveTheOldFileWhole_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("cause");
        // Each of these runs would take a minute or more, were the fault not met.
        const QString endless = "carom-cli run ideal-gas --set engine=event --until 5e4 ";
        QTest::newRow("no room") << "ulimit -f 8; " + endless + "--collisions old.csv"
                                 << "cannot write old.csv";
        QTest::newRow("no room for the last bytes")
            << "ulimit -f 1; carom-cli run pi-blocks --collisions old.csv"
            << "cannot write old.csv";
        QTest::newRow("no folder") << endless + "--collisions old.csv --state missing/state.csv"
                                   << "cannot write missing/state.csv";
        QTest::newRow("closed output")
            << "carom-cli run pi-blocks --state old.csv --collisions - >&-"
            << "cannot write standard output";
        QTest::newRow("summary not written") << "carom-cli run pi-blocks --state old.csv 1<old.csv"
                                             << "cannot write standard output";
        QTest::newRow("closed pipe")
            << "exit $({ { " + endless +
                   "--state old.csv --collisions -; echo $? >&3; } | true; } 3>&1)"
            << "cannot write standard output";
        // The pipe opens after old.csv, so reading from it waits until the work is under way.
        for (const char* signal : {"INT", "TERM", "HUP"})
            QTest::newRow(signal)
                << "mkfifo pipe; " + endless +
                       "--collisions old.csv --state pipe & exec 3<pipe; rm pipe; "
                       "sleep 0.2; kill -" +
                       signal + " $!; wait $!"
                << "interrupted";
    }
    void faultsLeaveTheOldFileWhole() {
        QFETCH(QString, command);
        QFETCH(QString, cause);
        const Shell shell;
        QVERIFY(shell.write("old.csv", "old"));
        const auto result = shell.run(command);
        QVERIFY2(result.error.contains(cause), qPrintable(result.error));
        QCOMPARE(result.status, 1);
        QCOMPARE(shell.files(), QStringList{"old.csv"});
        QCOMPARE(shell.read("old.csv"), "old");
    }

    void aKilledRunLeavesNothing() {
        if (QSysInfo::kernelType() != "linux")
            QSKIP("only Linux has files with no name");
        const Shell shell;
        QCOMPARE(shell
                     .run("mkfifo pipe; carom-cli run ideal-gas --until 5e4 --collisions a.csv "
                          "--state pipe & exec 3<pipe; rm pipe; kill -KILL $!; wait $!")
                     .status,
                 137);
        QCOMPARE(shell.files(), QStringList());
    }

    void aClosedTerminalEndsARecordingUnlessToldNotTo() {
        const QString record = "carom-cli record pi-blocks --out f.png --size 64x64 ";
        const QString hangUp = " & until [ -n \"$(ls -A)\" ]; do sleep 0.01; done; "
                               "kill -HUP $!; wait $!";
        const Shell shell;
        QCOMPARE(shell.run(record + "--until 3000" + hangUp).status, 1);
        QCOMPARE(shell.files(), QStringList());
        QCOMPARE(shell.run("nohup " + record + "--until 2" + hangUp).status, 0);
        QCOMPARE(shell.files(), QStringList{"f"});
    }

    void aRecordingThatDoesNotFitLeavesTheOldFile() {
        if (QStandardPaths::findExecutable("ffmpeg").isEmpty())
            QSKIP("ffmpeg is not installed");
        for (const QString name : {"old.gif", "old.mp4", "old.png"}) {
            const Shell shell;
            QVERIFY(shell.write(name, "old"));
            const auto result = shell.run("ulimit -f 2; carom-cli record pi-blocks --until 1 "
                                          "--fps 4 --size 320x180 --out " +
                                          name);
            QVERIFY2(result.error.contains("cannot write old"), qPrintable(result.error));
            QCOMPARE(result.status, 1);
            QCOMPARE(shell.files(), QStringList{name});
            QCOMPARE(shell.read(name), "old");
        }
    }

    void threadsFitAMemoryCap() {
        const QString cap = "ulimit -v 900000 && carom-cli ";
        if (Shell().run(cap + "pi 1").status != 0)
            QSKIP("this build cannot start under a memory cap, as with a sanitizer");
        const auto result =
            Shell().run(cap + "sweep pi-blocks --vary big.mass=1..300 --threads 256");
        QCOMPARE(result.status, 0);
        QCOMPARE(column(result.out, "collisions").value(99), "31");
        QVERIFY2(result.error.contains("of 256 threads"), qPrintable(result.error));
    }

    void linksLeadWhereTheSystemSays() {
        const Shell shell;
        QVERIFY(shell.write("tgt.csv", "unrelated"));
        QCOMPARE(shell
                     .run("mkdir -p real/sub; ln -s real/sub lnk; ln -s ../tgt.csv real/sub/l2; "
                          "ln -s loop loop")
                     .status,
                 0);
        const QString run = "carom-cli run pi-blocks ";
        QCOMPARE(shell.run(run + "--state lnk/l2 --collisions real/tgt.csv").status, 2);
        QCOMPARE(shell.run(run + "--state lnk/l2").status, 0);
        QVERIFY(shell.read("real/tgt.csv").startsWith("id,"));
        QCOMPARE(shell
                     .run("chmod 600 real/tgt.csv; " + run +
                          "--collisions lnk/../tgt.csv >&2; "
                          "test -L lnk/l2 && ls -l real/tgt.csv")
                     .out.left(10),
                 "-rw-------");
        QVERIFY(shell.read("real/tgt.csv").startsWith("n,"));
        QCOMPARE(shell.read("tgt.csv"), "unrelated");
        QVERIFY(shell.run(run + "--state loop").error.contains("cannot write loop"));
    }

    void anyNameIsReadAndWrittenAsItIs_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("colon") << ":a";
        QTest::newRow("Latin-1") << "caf\\351";
    }
    void anyNameIsReadAndWrittenAsItIs() {
        QFETCH(QString, name);
        const auto result = Shell().run(
            QString("set -e; n=$(printf '%1'); mkdir $n; trap 'cd ..; rm -r ./$n' EXIT; cd ./$n; "
                    "echo 'experiment = \"blocks\"' >$n.toml; "
                    "carom-cli run $n.toml --state $n.csv --plot phase=$n.svg >&2; "
                    "carom-cli record $n.toml --until 0 --size 64x64 --out $n.png; "
                    "test -s $n.csv -a -s $n.svg -a -s $n/000001.png; ls -A | wc -l")
                .arg(name));
        QVERIFY2(result.status == 0, qPrintable(result.error));
        QCOMPARE(result.out.trimmed(), "4");
    }

    void aFullDiskIsNamed() {
        if (!QFile::exists("/dev/full"))
            QSKIP("this system has no /dev/full");
        const auto result = Shell().run("LC_ALL=C carom-cli pi 3 >/dev/full");
        QCOMPARE(result.status, 1);
        QVERIFY2(result.error.contains("No space left"), qPrintable(result.error));
    }

    void aNamedPipeStaysOne() {
        const auto result =
            Shell().run("mkfifo pipe; carom-cli run pi-blocks --state pipe >summary & "
                        "cat pipe; wait $! && test -p pipe");
        QCOMPARE(result.status, 0);
        QCOMPARE(column(result.out, "id"), (QStringList{"small", "big"}));
    }
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "commands_test.moc"
