#pragma once

#include <string>
#include <string_view>

namespace carom {

/// Where writers put their bytes. A failed write throws std::runtime_error with the cause.
class Sink {
public:
    virtual ~Sink() = default;
    virtual void write(std::string_view bytes) = 0;
};

class StringSink final : public Sink {
public:
    void write(std::string_view bytes) override { text.append(bytes); }

    std::string text;
};

} // namespace carom
