#include "core/model/big_float.h"

namespace carom {
namespace {

/// MPFR keeps constants and spare integers for each thread, and frees them only when asked.
struct ThreadCaches {
    ~ThreadCaches() { mpfr_free_cache2(MPFR_FREE_LOCAL_CACHE); }
};

} // namespace

BigFloat::BigFloat(mpfr_prec_t bits, const Rational& value) {
    thread_local const ThreadCaches caches;
    mpfr_init2(value_, bits);
    mpfr_set_q(value_, value.get_mpq_t(), MPFR_RNDN);
}

Rational BigFloat::exact() const {
    Rational result;
    mpfr_get_q(result.get_mpq_t(), value_);
    return result;
}

} // namespace carom
