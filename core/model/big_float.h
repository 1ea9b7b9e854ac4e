#pragma once

#include "core/model/rational.h"

#include <mpfr.h>

namespace carom {

/// Owns an MPFR number, for the few functions that rationals lack.
class BigFloat {
public:
    /// Rounds to the nearest.
    explicit BigFloat(mpfr_prec_t bits, const Rational& value = 0);
    BigFloat(const BigFloat&) = delete;
    BigFloat& operator=(const BigFloat&) = delete;
    ~BigFloat() { mpfr_clear(value_); }

    mpfr_ptr get() { return value_; }
    [[nodiscard]] Rational exact() const;

private:
    mpfr_t value_;
};

} // namespace carom
