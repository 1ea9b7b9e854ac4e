// Runs the manual's examples, each page in a folder of its own.
//
// A `toml` block must open; one without `experiment` is part of a scene of either experiment. If
// its first line is "# NAME.toml", it is saved under that name for the commands that follow.
// In a `console` block, each "$ carom-cli ..." or "$ head ..." must print the lines below it, on
// standard output or error. "..." stands for any text.

#include "core/io/scene_file.h"
#include "core/model/error.h"
#include "tests/cli/shell.h"

#include <QRegularExpression>
#include <QTest>

using carom::test::Shell;

namespace {

QStringList blocksOf(const QString& page, const QString& language) {
    const QRegularExpression fenced("^```" + language + "\n(.*?)^```$",
                                    QRegularExpression::MultilineOption |
                                        QRegularExpression::DotMatchesEverythingOption);
    QStringList blocks;
    for (const QRegularExpressionMatch& match : fenced.globalMatch(page))
        blocks.append(match.captured(1));
    return blocks;
}

/// Empty if it opens.
QString objectionTo(const QString& scene) {
    try {
        carom::readScene(scene.toStdString(), "example");
        return {};
    } catch (const carom::InputError& error) {
        return QString(error.what()) + '\n' + scene;
    }
}

QString objectionToBlock(const QString& block) {
    if (block.contains("experiment ="))
        return objectionTo(block);
    if (objectionTo("experiment = 'blocks'\n" + block).isEmpty())
        return {};
    return objectionTo("experiment = 'balls'\n" + block);
}

bool matchesShown(const QString& printed, const QString& shown) {
    QStringList parts = shown.trimmed().split("...");
    for (QString& part : parts)
        part = QRegularExpression::escape(part);
    return QRegularExpression(QRegularExpression::anchoredPattern(parts.join(".*")),
                              QRegularExpression::DotMatchesEverythingOption)
        .match(printed.trimmed())
        .hasMatch();
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void examplesWork_data() {
        QTest::addColumn<QString>("path");
        for (const char* folder : {CAROM_SOURCE_DIR, CAROM_SOURCE_DIR "/docs"}) {
            for (const QFileInfo& page : QDir(folder).entryInfoList({"*.md"}, QDir::Files))
                QTest::newRow(qPrintable(page.fileName())) << page.filePath();
        }
    }
    void examplesWork() {
        QFETCH(QString, path);
        const Shell shell;
        const QString page = shell.read(path);
        QVERIFY(!page.isEmpty());

        for (const QString& block : blocksOf(page, "toml")) {
            const QString objection = objectionToBlock(block);
            QVERIFY2(objection.isEmpty(), qPrintable(objection));
            if (const auto name = QRegularExpression(R"(^# (\S+\.toml)\n)").match(block);
                name.hasMatch())
                QVERIFY(shell.write(name.captured(1), block.toUtf8()));
        }
        for (QString block : blocksOf(page, "console")) {
            block.prepend('\n').remove("\\\n").replace("$ build/bin/", "$ ");
            for (const QString& example : block.split("\n$ ", Qt::SkipEmptyParts)) {
                const QString command = example.section('\n', 0, 0);
                if (!command.startsWith("carom-cli ") && !command.startsWith("head "))
                    continue;
                const QString printed = shell.run("exec 2>&1; " + command).out;
                QVERIFY2(matchesShown(printed, example.section('\n', 1)),
                         qPrintable(command + " printed:\n" + printed));
                ++commandsRun_;
            }
        }
    }

    void cleanupTestCase() { QVERIFY(commandsRun_ > 0); }

private:
    int commandsRun_ = 0;
};

QTEST_GUILESS_MAIN(ManualTest)
#include "manual_test.moc"
