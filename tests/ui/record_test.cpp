#include "core/model/error.h"
#include "tests/ui/pane_rig.h"
#include "ui/forms/number_field.h"
#include "ui/record/film.h"
#include "ui/record/record_dialog.h"
#include "ui/sound/clack_synth.h"
#include "ui/sound/speaker.h"
#include "ui/tasks/job.h"

#include <QApplication>
#include <QBuffer>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QProcess>
#include <QScopeGuard>
#include <QSettings>
#include <QTemporaryDir>

using namespace carom;
using namespace carom::ui;
using test::extentOf;

namespace {

Script blocksScript(std::initializer_list<std::string_view> changes = {}) {
    return Script::of(test::sceneWith(Experiment::Blocks, changes));
}

RecordOptions smallOptions(const QString& path) {
    return {.path = path, .size = {320, 180}, .framesPerSecond = 5, .until = Rational(2)};
}

QStringList entriesOf(const QString& folder) {
    return QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

QImage frameOf(const Recording& recording, int number) {
    return QImage(recording.path.text() + QString("/%1.png").arg(number, 6, 10, QChar('0')));
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(bytes);
}

QByteArray readFile(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Until it goes out of scope, programs are looked for only in that folder.
auto searchingOnly(const QString& folder) {
    const QByteArray before = qgetenv("PATH");
    qputenv("PATH", folder.toLocal8Bit());
    return qScopeGuard([before] { qputenv("PATH", before); });
}

} // namespace

class RecordTest : public QObject {
    Q_OBJECT

    QTemporaryDir settings_;

private Q_SLOTS:
    void initTestCase() {
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        QSettings::setDefaultFormat(QSettings::IniFormat);
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings_.path());
    }

    void framesShowTheRunAtEvenTimes() {
        const QTemporaryDir folder;
        Scene scene = Scene::of(Experiment::Balls);
        scene.balls().balls = {{{1.0, 5.0}, {2.0, 0.0}}};
        RecordOptions options = smallOptions(folder.filePath("é run.png"));
        options.size = {640, 360};
        std::vector<double> progress;
        const Recording made = record(Script::of(scene), options,
                                      {nullptr, [&](double share) { progress.push_back(share); }});
        QCOMPARE(made.frames, 11);
        QCOMPARE(entriesOf(folder.path()), QStringList{"é run"});
        QCOMPARE(entriesOf(made.path.text()).size(), 11);
        QVERIFY(std::ranges::is_sorted(progress) && progress.back() == 1);

        const auto ball = [&](int number) {
            return extentOf(frameOf(made, number), Colours::light().accent());
        };
        const double metre = ball(1).width() + 1;
        for (const int number : {6, 11}) // 1 s and 2 s
            QVERIFY(std::abs((ball(number).left() - ball(1).left()) / metre - 0.4 * (number - 1)) <
                    0.2);

        // A second take keeps the first, and is the same to the pixel.
        const Recording again = record(Script::of(scene), options);
        QVERIFY(again.path.text().endsWith("run-2"));
        QCOMPARE(frameOf(again, 7), frameOf(made, 7));
    }

    void replaysWhatTheUserDid() {
        const QTemporaryDir folder;
        Script script = Script::of(Scene::of(Experiment::Balls));
        script.log = {std::make_shared<LoggedEdit>(
            LoggedEdit{{0, Rational(9, 10)}, balls::AddBall{{{5, 5}, {}}}})};
        const Recording made = record(script, smallOptions(folder.filePath("run.png")));
        QVERIFY(extentOf(frameOf(made, 5), Colours::light().accent()).isEmpty());
        QVERIFY(!extentOf(frameOf(made, 6), Colours::light().accent()).isEmpty());
    }

    void blocksRunPastTheirLastCollision() {
        const QTemporaryDir folder;
        RecordOptions options = smallOptions(folder.filePath("run.png"));
        options.until.reset();
        QCOMPARE(record(blocksScript(), options).frames, 29); // 4.43 s and one more, at 5 a second
        options.pace.followAction = true;
        QVERIFY(record(blocksScript({"big.mass=100^20"}), options).frames > 50);
        QVERIFY(record(blocksScript({"restitution.bodies=0.5"}), options).frames > 10);
    }

    void videosReadBack_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("mp4") << "-a: b.MP4";
        QTest::newRow("gif") << "run.gif";
    }
    void videosReadBack() {
        if (findFfmpeg().isEmpty())
            QSKIP("ffmpeg is not installed");
        QFETCH(QString, name);
        const QTemporaryDir folder;
        const Recording made = record(blocksScript(), smallOptions(folder.filePath(name)));
        QCOMPARE(entriesOf(folder.path()), QStringList{name});

        QProcess decoder;
        decoder.start(findFfmpeg(), {"-v", "error", "-i", "file:" + made.path.text(), "-f",
                                     "rawvideo", "-pix_fmt", "rgb24", "pipe:1"});
        QVERIFY(decoder.waitForFinished());
        const QByteArray pixels = decoder.readAllStandardOutput();
        QCOMPARE(pixels.size(), 11 * 320 * 180 * 3);
        const QImage first(reinterpret_cast<const uchar*>(pixels.constData()), 320, 180,
                           QImage::Format_RGB888);
        const QColor big = first.pixelColor(220, 130);
        const QColor wanted = Colours::light().accent();
        QVERIFY(big.red() < 20 && std::abs(big.green() - wanted.green()) < 20 &&
                std::abs(big.blue() - wanted.blue()) < 20);
    }

    void anMp4NamesItsColoursAndHasNoEdge() {
        if (findFfmpeg().isEmpty())
            QSKIP("ffmpeg is not installed");
        const QTemporaryDir folder;
        RecordOptions options = smallOptions(folder.filePath("odd.mp4"));
        options.size = {321, 181};
        QVERIFY(describe(record(blocksScript(), options)).contains("322x182"));

        QProcess decoder;
        decoder.start(findFfmpeg(), {"-i", folder.filePath("odd.mp4"), "-frames:v", "1",
                                     folder.filePath("first.png")});
        QVERIFY(decoder.waitForFinished());
        const QByteArray said = decoder.readAllStandardError();
        QVERIFY2(said.contains("yuv420p(tv, bt709/bt709/iec61966-2-1"), said.constData());
        QCOMPARE(said.contains("Video: h264"), findMp4Format() != VideoFormat::Mpeg4);
        const QImage first(folder.filePath("first.png"));
        QCOMPARE(first.size(), QSize(322, 182));
        QVERIFY(qGray(first.pixel(321, 60)) > 200 && qGray(first.pixel(300, 181)) > 200);
    }

    void withoutFfmpegWritesPngsAndSaysSo() {
        const QTemporaryDir folder;
        const auto hidden = searchingOnly(folder.path());
        const Recording made = record(blocksScript(), smallOptions(folder.filePath("run.mp4")));
        QCOMPARE(frameOf(made, 11).size(), QSize(320, 180));
        QVERIFY(describe(made).contains("ffmpeg is not installed"));
    }

    void cancellingLeavesTheOldFileAndNothingElse() {
        for (const QString name : {"run.mp4", "run.png"}) {
            const QTemporaryDir folder;
            writeFile(folder.filePath(name), "old");
            std::atomic<bool> cancel = false;
            const Monitor monitor{&cancel, [&](double share) { cancel = share > 0.4; }};
            QVERIFY_THROWS_EXCEPTION(
                Cancelled, record(blocksScript(), smallOptions(folder.filePath(name)), monitor));
            QCOMPARE(entriesOf(folder.path()), QStringList{name});
            QCOMPARE(readFile(folder.filePath(name)), "old");
        }
    }

    void aFailingEncoderSaysWhy() {
#ifdef Q_OS_WIN
        QSKIP("the stand-in for ffmpeg is a shell script");
#endif
        const QTemporaryDir folder;
        writeFile(folder.filePath("ffmpeg"),
                  "#!/bin/sh\necho No space left on device >&2\nexit 1\n");
        QFile::setPermissions(folder.filePath("ffmpeg"), QFile::ReadOwner | QFile::ExeOwner);
        const auto standIn = searchingOnly(folder.path());
        QString reason;
        try {
            record(blocksScript(), smallOptions(folder.filePath("run.mp4")));
        } catch (const std::runtime_error& error) {
            reason = error.what();
        }
        QVERIFY2(reason.contains("run.mp4") && reason.contains("No space left"),
                 qPrintable(reason));
        QCOMPARE(entriesOf(folder.path()), QStringList{"ffmpeg"});
    }

    void soundStopsWhenItsDeviceGoes() {
        ClackSynth synth(48'000);
        synth.strike(1, 0.02);
        QBuffer stream;
        stream.open(QIODevice::WriteOnly);
        QVERIFY(feedDevice(synth, stream, 4002) && feedDevice(synth, stream, 0));
        QVERIFY(!feedDevice(synth, stream, -1));
        QCOMPARE(stream.size(), 4000);
        QVERIFY(stream.data().count('\0') < 2000);
    }

    void refusesBadOptions() {
        const QTemporaryDir folder;
        using Spoil = std::function<void(RecordOptions&)>;
        for (const Spoil& spoil : std::initializer_list<Spoil>{
                 [](RecordOptions& options) { options.path = options.path.text() + ".avi"; },
                 [](RecordOptions& options) { options.size = {0, 100}; },
                 [](RecordOptions& options) { options.framesPerSecond = 0; },
                 [](RecordOptions& options) { options.pace.speed = 0; },
                 [](RecordOptions& options) { options.pace.speed = 1e-9; },
                 [](RecordOptions& options) { options.until = -1; },
                 [](RecordOptions& options) {
                     options.until = Rational(mostRecordedFrames) / options.framesPerSecond;
                 },
                 [](RecordOptions& options) { options.plots = QStringList{"pressure"}; }}) {
            RecordOptions options = smallOptions(folder.filePath("run.png"));
            spoil(options);
            QVERIFY_THROWS_EXCEPTION(InputError, record(blocksScript(), options));
        }
        for (const QString name : {"missing/run.png", "missing/run.gif"})
            QVERIFY_THROWS_EXCEPTION(std::runtime_error,
                                     record(blocksScript(), smallOptions(folder.filePath(name))));
        QVERIFY(entriesOf(folder.path()).isEmpty());
    }

    void dialogRecordsThePaneAndAPlot() {
        const QTemporaryDir folder;
        test::PaneRig rig(Scene::of(Experiment::Blocks));
        answerDialogs(rig, folder.filePath("lesson.png"), 1);
        QTRY_VERIFY_WITH_TIMEOUT(rig.pane.findChild<QMessageBox*>("recordingDone"), 60'000);
        QVERIFY(rig.pane.findChild<QMessageBox*>("recordingDone")->text().contains("7 frames"));
        const QImage last = frameOf({folder.filePath("lesson")}, 7);
        QCOMPARE(last.size(), QSize(1280, 720));
        QVERIFY(!extentOf(last.copy(0, 0, 1280, 360), Colours::light().series[Orange]).isEmpty());
        QVERIFY(!last.copy(0, 360, 1280, 360).allGray());
    }

    void closingTheWindowMidwayLeavesNothing() {
        const QTemporaryDir folder;
        {
            test::PaneRig rig(Scene::of(Experiment::Blocks));
            answerDialogs(rig, folder.filePath("lesson.png"), 120);
            QTRY_VERIFY(!entriesOf(folder.path()).isEmpty());
            QVERIFY(rig.pane.findChild<Job*>()->isRunning()); // its plots wait for this thread
        }
        QVERIFY(entriesOf(folder.path()).isEmpty());
    }

private:
    /// Starts a recording of numbered PNGs, with the first plot.
    static void answerDialogs(test::PaneRig& rig, const QString& path, double framesPerSecond) {
        QTimer user;
        connect(&user, &QTimer::timeout, &user, [&] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            if (dialog == nullptr)
                return;
            if (qobject_cast<QFileDialog*>(dialog) != nullptr) {
                dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
            } else {
                auto* format = dialog->findChild<QComboBox*>("recordFormat");
                format->setCurrentIndex(format->findData("png"));
                dialog->findChild<NumberField*>("recordRate")->setNumber(framesPerSecond);
                dialog->findChild<QListWidget*>("recordPlots")->item(0)->setCheckState(Qt::Checked);
            }
            dialog->accept();
        });
        user.start(10);
        recordRun(&rig.pane, rig.controller);
    }
};

QTEST_MAIN(RecordTest)
#include "record_test.moc"
