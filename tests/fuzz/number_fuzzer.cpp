// Any text is either refused with an InputError, or is a number whose spellings read back.

#include "core/model/decimal_spelling.h"
#include "core/model/error.h"

#include <cstdint>
#include <cstdlib>
#include <optional>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using carom::Number;
    std::optional<Number> number;
    try {
        number = Number::parse({reinterpret_cast<const char*>(data), size});
    } catch (const carom::InputError&) {
        return 0;
    }
    const Number again = Number::parse(number->spelling());
    if (again != *number || again.exact() != number->exact())
        std::abort();
    if (number->fitsDouble() && Number::parse(decimalSpelling(*number)).value() != number->value())
        std::abort();
    return 0;
}
