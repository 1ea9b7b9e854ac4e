#pragma once

#include <cstddef>
#include <new>
#include <vector>

namespace carom::balls {

/// What these vectors have allocated.
template <class... Items, class... Allocators>
std::size_t bytesOf(const std::vector<Items, Allocators>&... vectors) {
    return ((vectors.capacity() * sizeof(Items)) + ...);
}

void adviseHugePages(void* start, std::size_t bytes);

/// Puts large arrays on huge pages. Read at random on small ones, nearly every item would first
/// wait for its page to be looked up.
template <class Item>
struct HugePageAllocator {
    using value_type = Item;

    HugePageAllocator() = default;
    template <class Other>
    explicit HugePageAllocator(const HugePageAllocator<Other>& /*other*/) {}
    bool operator==(const HugePageAllocator&) const = default;

    Item* allocate(std::size_t count) {
        void* start = ::operator new(count * sizeof(Item), alignmentFor(count));
        if (isHuge(count))
            adviseHugePages(start, count * sizeof(Item));
        return static_cast<Item*>(start);
    }
    void deallocate(Item* start, std::size_t count) {
        ::operator delete(start, alignmentFor(count));
    }

private:
    static constexpr std::size_t hugePage = 2 << 20;
    static bool isHuge(std::size_t count) { return count * sizeof(Item) >= hugePage; }
    static std::align_val_t alignmentFor(std::size_t count) {
        return std::align_val_t{isHuge(count) ? hugePage : alignof(Item)};
    }
};

/// A vector that may outgrow the caches, and is read in no order.
template <class Item>
using BigVector = std::vector<Item, HugePageAllocator<Item>>;

/// Asks for memory that will be read soon.
inline void prefetch([[maybe_unused]] const void* address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
    __asm__ volatile(""); // or GCC drops calls to a function that only prefetches
#endif
}

} // namespace carom::balls
