// Clang reads this before every file. libstdc++ 12 builds std::stable_sort on a function that it
// has itself deprecated, and Clang 19 reports that to every caller.
#pragma once

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wdeprecated-declarations"
#include <memory>
#pragma clang diagnostic pop
