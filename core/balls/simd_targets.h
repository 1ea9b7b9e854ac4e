#pragma once

// Vectors of no fixed size cannot be members of structs, so such processors use their fixed ones.
// Every *_simd.cpp includes this before Highway's headers.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
