#pragma once

#include "core/io/sink.h"

#include <QFileDevice>
#include <QString>

#include <memory>

namespace carom::ui {

bool isStandardOutput(const QString& path);

/// A file that is replaced whole or not at all: without commit(), the old one stays as it was.
///
/// The path "-" is standard output; that, and whatever else is no regular file, is written
/// directly. Every failure throws std::runtime_error with the path and the cause.
class AtomicFile final : public Sink {
public:
    explicit AtomicFile(const QString& path);

    void write(std::string_view bytes) override;
    void commit();

private:
    QString path_;
    std::unique_ptr<QFileDevice> file_;
};

} // namespace carom::ui
