#pragma once

#include <cstddef>
#include <vector>

namespace carom::balls {

/// What these vectors have allocated.
template <class... Items>
std::size_t bytesOf(const std::vector<Items>&... vectors) {
    return ((vectors.capacity() * sizeof(Items)) + ...);
}

/// Asks for memory that will be read soon.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
    __asm__ volatile(""); // or GCC drops calls to a function that only prefetches
#endif
}

} // namespace carom::balls
