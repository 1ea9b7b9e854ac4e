#include "core/model/error.h"
#include "ui/record/film.h"

#include <QBuffer>
#include <fmt/format.h>

#include <cerrno>
#include <fstream>

namespace carom::ui {
namespace {

namespace fs = std::filesystem;

class PngFilm final : public Film {
public:
    explicit PngFilm(const FilePath& path)
        : folder_(fs::path(path.native()).replace_extension()), draft_(draftBeside(folder_)) {
        if (std::error_code error; !fs::create_directory(draft_, error))
            fail(error.message());
    }

    ~PngFilm() override {
        std::error_code ignored;
        fs::remove_all(draft_, ignored);
    }

    void add(const QImage& frame) override {
        QBuffer png;
        png.open(QIODevice::WriteOnly);
        if (!frame.save(&png, "PNG"))
            fail(say("a frame could not be encoded"));
        std::ofstream file(draft_ / fmt::format("{:06}.png", ++frames_), std::ios::binary);
        file.write(png.data().constData(), png.size());
        file.close();
        if (!file)
            fail(std::generic_category().message(errno));
    }

    FilePath finish() override {
        // A folder that is there already may hold the user's own files, so it is never replaced.
        fs::path path = folder_;
        std::error_code error;
        for (int copy = 2; fs::exists(fs::symlink_status(path, error)); ++copy)
            path = fs::path(folder_).concat(fmt::format("-{}", copy));
        fs::rename(draft_, path, error);
        if (error)
            fail(error.message());
        return path;
    }

private:
    [[noreturn]] void fail(const Text& cause) const {
        throw Error(say("cannot write {}: {}", FilePath(folder_).text().toStdString(), cause));
    }

    fs::path folder_;
    fs::path draft_;
    int frames_ = 0;
};

} // namespace

std::unique_ptr<Film> makePngFilm(const FilePath& path) {
    return std::make_unique<PngFilm>(path);
}

} // namespace carom::ui
