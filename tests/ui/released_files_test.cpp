// What a released window left on its users' disks. Every later build must open it whole.

#include "tests/support/window_driver.h"
#include "ui/document/scene_files.h"
#include "ui/plots/plot_panel.h"
#include "ui/theme/theme.h"
#include "ui/window/recent_files.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QSettings>
#include <QSpinBox>
#include <QStandardPaths>
#include <QTest>

using namespace carom;
using namespace carom::test;
using namespace carom::ui;

namespace {

constexpr auto recoveryFolder = "0f5db11f4143499b9b866758aa8fd0ed";

QString fixture(const QString& name) {
    return CAROM_SOURCE_DIR "/tests/data/release-0.1/" + name;
}

QByteArray fixtureBytes(const QString& name) {
    QFile file(fixture(name));
    if (!file.open(QIODevice::ReadOnly))
        throw std::runtime_error("there is no fixture " + name.toStdString());
    return file.readAll();
}

/// The first line of a released file that the scene no longer writes, in that order; or nothing.
QString lineLost(const QByteArray& released, const Scene& scene) {
    StringSink sink;
    writeScene(scene, sink);
    const QStringList written = QString::fromStdString(sink.text).split('\n');
    qsizetype next = 0;
    for (const QString& line : QString(released).split('\n', Qt::SkipEmptyParts)) {
        next = written.indexOf(line, next) + 1;
        if (next == 0)
            return line;
    }
    return {};
}

} // namespace

class ReleasedFilesTest : public QObject {
    Q_OBJECT
    std::optional<TestHome> home_;

    [[nodiscard]] QString lessons() const { return QDir::cleanPath(home_->path(".")); }

    /// Copies a fixture, with the test's folder for the user's.
    void install(const QString& name, const QString& path) const {
        QDir().mkpath(QFileInfo(path).path());
        QFile file(path);
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(fixtureBytes(name).replace("/lessons", lessons().toUtf8()));
    }

    void installSettings() const {
        const QString path = QSettings().fileName();
        install("carom.conf", path);
        QSettings().sync();
    }

private Q_SLOTS:
    void init() { home_.emplace(); }

    void scenesOpenWhole() {
        for (const QString name : {"blocks", "balls", "moment"}) {
            const QString path = "scenes/saved-" + name + ".toml";
            QCOMPARE(lineLost(fixtureBytes(path), loadScene(fixture(path))), "");
        }
    }

    void settingsRestoreTheWindow() {
        installSettings();
        WindowDriver driver;
        QCOMPARE(chosenTheme(), Theme::Dark);
        QVERIFY(driver.find<QAction>("mute").isChecked());
        QVERIFY(!driver.find<QAction>("showPrediction").isChecked());
        QVERIFY(driver.find<QDockWidget>("tableDock").isVisible());
        QCOMPARE(driver.find<PlotPanel>().shownPlots(),
                 (QStringList{"phase", "energy-drift", "position"}));
        QCOMPARE(RecentFiles::paths().size(), 5);
        QCOMPARE(RecentFiles::paths().first(), lessons() + "/saved-blocks.toml");
    }

    void settingsRestoreTheExports() {
        installSettings();
        WindowDriver driver;
        QStringList shown;
        driver.expectDialog([&](QDialog& dialog) {
            shown << driver.find<QComboBox>("pictureFormat", &dialog).currentData().toString();
            for (const char* name : {"pictureWidth", "pictureHeight", "pictureDpi"})
                shown << driver.find<QSpinBox>(name, &dialog).cleanText();
            dialog.reject();
        });
        driver.trigger("savePlot");
        driver.expectDialog([&](QDialog& dialog) {
            shown << (driver.find<QCheckBox>("exportSemicolons", &dialog).isChecked() ? ";" : ",");
            dialog.accept();
        });
        driver.expectDialog([&](QDialog& dialog) {
            shown << dynamic_cast<QFileDialog&>(dialog).directory().path();
            dialog.reject();
        });
        driver.trigger("exportCollisions");
        QCOMPARE(shown, (QStringList{"svg", "640", "480", "192", ";", lessons()}));
    }

    void theRecoveryCopyIsOfferedWhole() {
        const QString folder = QString("recovery/") + recoveryFolder;
        const QString data = QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation);
        for (const char* name : {"/scene.toml", "/origin"})
            install(folder + name, data + '/' + folder + name);
        WindowDriver driver;
        driver.expectMessage(QMessageBox::Yes);
        driver.window.offerRecovery();
        QCOMPARE(lineLost(fixtureBytes(folder + "/scene.toml"), driver.document.scene()), "");
        QCOMPARE(driver.document.path(), lessons() + "/saved-blocks.toml");
        QVERIFY(driver.window.isWindowModified());
    }
};

QTEST_MAIN(ReleasedFilesTest)
#include "released_files_test.moc"
