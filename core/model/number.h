#pragma once

#include "core/model/rational.h"

#include <memory>
#include <string>
#include <string_view>

namespace carom {

/// A number as a user wrote it, or as Carom prints it: its spelling, the exact value that the
/// spelling means, and the nearest double. Immutable and cheap to copy.
class Number {
public:
    Number() = default;
    /// The shortest decimal that reads back to `value`, which is finite: 0.1 means one tenth.
    Number(double value) : value_(value) {}

    /// Reads "0.5", "-1e12", "1/60" or "100^50", whatever the locale. Throws InputError.
    static Number parse(std::string_view text);
    /// `value` to that many significant digits, at any magnitude.
    static Number rounded(const Rational& value, long digits = 17);

    /// The nearest double; infinite or zero past a double's range.
    [[nodiscard]] double value() const { return value_; }
    [[nodiscard]] Rational exact() const;
    [[nodiscard]] std::string spelling() const;

    /// Whether it is zero or within the type's normal range.
    [[nodiscard]] bool fitsDouble() const;
    [[nodiscard]] bool fitsFloat() const;

    /// Equal when spelt alike. Compare exact() for the values.
    bool operator==(const Number& other) const;

private:
    struct Spelt {
        std::string text;
        Rational exact;
    };
    Number(std::string text, Rational exact);

    double value_ = 0;
    std::shared_ptr<const Spelt> spelt_; ///< null when the double's own shortest form says it all
};

} // namespace carom
