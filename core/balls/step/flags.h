#pragma once

#include "core/balls/event_queue.h"

#include <cstring>

namespace carom::balls::step {

/// One for each body. Not a byte, a store to which could be a store to anything, nor a bit, which
/// threads would share.
struct Flag {
    bool set = false;

    explicit operator bool() const { return set; }
};

/// Calls `task` with each slot from `first` up to `end` whose flag is not set. It is quick where
/// most are.
template <class Task>
void forEachUnset(std::span<const Flag> flags, Slot first, Slot end, const Task& task) {
    static_assert(sizeof(Flag) == 1);
    for (Slot slot = first; slot < end; ++slot) {
        if (flags[slot]) {
            const void* next = std::memchr(&flags[slot], 0, end - slot);
            if (next == nullptr)
                return;
            slot = static_cast<Slot>(static_cast<const Flag*>(next) - flags.data());
        }
        task(slot);
    }
}

} // namespace carom::balls::step
