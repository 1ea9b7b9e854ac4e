#include "core/balls/memory.h"

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace carom::balls {

void adviseHugePages([[maybe_unused]] void* start, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
    madvise(start, bytes, MADV_HUGEPAGE); // a refusal costs only speed
#endif
}

} // namespace carom::balls
