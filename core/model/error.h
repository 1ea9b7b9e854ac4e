#pragma once

#include <stdexcept>
#include <string>
#include <utility>

namespace carom {

/// A user's mistake. The message names the value and what is allowed. Exit status 2.
class InputError : public std::runtime_error {
public:
    explicit InputError(const std::string& message, std::string key = {})
        : std::runtime_error(message), key_(std::move(key)) {}

    /// The scene key at fault ("big.mass", "ball.3.position"), or empty. It lets a form mark the
    /// field and the file reader name the line.
    [[nodiscard]] const std::string& key() const { return key_; }

private:
    std::string key_;
};

} // namespace carom
