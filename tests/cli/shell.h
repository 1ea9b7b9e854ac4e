#pragma once

#include <QDir>
#include <QFile>
#include <QProcess>
#include <QTemporaryDir>

namespace carom::test {

/// A POSIX shell in an empty folder, with the real carom-cli on its PATH and no display.
class Shell {
public:
    struct Result {
        int status = -1; ///< -1 after a crash or a hang
        QString out;     ///< with CRLF as LF
        QString error;
    };

    [[nodiscard]] Result run(const QString& command) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("PATH",
                           environment.value("CAROM_BIN") + ':' + environment.value("PATH"));
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            environment.remove(name);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(folder_.path());
        process.start("sh", {"-c", command}, QIODevice::ReadOnly);
        constexpr int hangMilliseconds = 300'000;
        if (!process.waitForFinished(hangMilliseconds) ||
            process.exitStatus() != QProcess::NormalExit)
            return {};
        return {process.exitCode(), QString(process.readAllStandardOutput()).remove('\r'),
                process.readAllStandardError()};
    }

    [[nodiscard]] QString path(const QString& name) const {
        return QDir(folder_.path()).filePath(name);
    }

    [[nodiscard]] QStringList files() const {
        return QDir(folder_.path())
            .entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
    }

    [[nodiscard]] QByteArray read(const QString& name) const {
        QFile file(path(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    [[nodiscard]] bool write(const QString& name, const QByteArray& bytes) const {
        QFile file(path(name));
        return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size();
    }

private:
    QTemporaryDir folder_;
};

} // namespace carom::test
