#pragma once

#include <QTest>

#include <functional>
#include <stdexcept>

namespace carom::test {

/// For helpers, where a failed QTRY_VERIFY would return and let the test go on. Throws `failure`.
inline void waitUntil(const std::function<bool()>& condition, const char* failure) {
    constexpr int patience = 60'000; // ms; a sanitizer on a busy machine is slow
    if (!QTest::qWaitFor(condition, patience))
        throw std::runtime_error(failure);
}

} // namespace carom::test
