#pragma once

#include "core/model/text.h"

#include <stdexcept>
#include <string>
#include <utility>

namespace carom {

/// A failure that the window can tell in its own language. what() is in English.
class Error : public std::runtime_error {
public:
    explicit Error(Text message)
        : std::runtime_error(message.english()), message_(std::move(message)) {}

    [[nodiscard]] const Text& message() const { return message_; }

private:
    Text message_;
};

inline Text messageOf(const std::exception& error) {
    const auto* own = dynamic_cast<const Error*>(&error);
    return own != nullptr ? own->message() : Text(error.what());
}

/// A user's mistake. The message names the value and what is allowed. Exit status 2.
class InputError : public Error {
public:
    explicit InputError(Text message, std::string key = {})
        : Error(std::move(message)), key_(std::move(key)) {}

    /// The scene key at fault ("big.mass", "ball.3.position"), or empty. It lets a form mark the
    /// field and the file reader name the line.
    [[nodiscard]] const std::string& key() const { return key_; }

private:
    std::string key_;
};

} // namespace carom
