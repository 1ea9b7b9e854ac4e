#include "ui/record/film.h"

#include <QBuffer>
#include <QDir>
#include <QFileInfo>
#include <QTemporaryDir>

namespace carom::ui {
namespace {

class PngFilm final : public Film {
public:
    explicit PngFilm(const QFileInfo& target)
        : folder_(target.dir().filePath(target.completeBaseName())),
          scratch_(target.dir().filePath(".carom-XXXXXX")) {
        if (!scratch_.isValid())
            fail(scratch_.errorString());
        // Inside, since the scratch folder itself is private to the user.
        if (!QDir().mkdir(scratch_.filePath("frames")))
            fail("its folder could not be made");
    }

    void add(const QImage& frame) override {
        QBuffer png;
        png.open(QIODevice::WriteOnly);
        QFile file(
            scratch_.filePath(QStringLiteral("frames/%1.png").arg(++frames_, 6, 10, QChar('0'))));
        if (!frame.save(&png, "PNG"))
            fail("a frame could not be encoded");
        if (!file.open(QIODevice::WriteOnly) || file.write(png.data()) != png.size() ||
            !file.flush())
            fail(file.errorString());
    }

    QString finish() override {
        // A folder that is there already may hold the user's own files, so it is never replaced.
        QString path = folder_;
        for (int copy = 2; QFileInfo::exists(path); ++copy)
            path = folder_ + '-' + QString::number(copy);
        if (!QDir().rename(scratch_.filePath("frames"), path))
            fail("its folder could not be put in place");
        return path;
    }

private:
    [[noreturn]] void fail(const QString& cause) const {
        throw std::runtime_error(
            QStringLiteral("cannot write %1: %2").arg(folder_, cause).toStdString());
    }

    QString folder_;
    QTemporaryDir scratch_;
    int frames_ = 0;
};

} // namespace

std::unique_ptr<Film> makePngFilm(const QString& path) {
    return std::make_unique<PngFilm>(QFileInfo(path));
}

} // namespace carom::ui
