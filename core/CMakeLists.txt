find_package(fmt REQUIRED)
find_package(tomlplusplus REQUIRED)
if(CAROM_FUZZ)
    # Compiled from its headers, so that the fuzzer's coverage and the sanitizers reach into it.
    set_property(TARGET tomlplusplus::tomlplusplus PROPERTY INTERFACE_COMPILE_DEFINITIONS "")
    set_property(TARGET tomlplusplus::tomlplusplus PROPERTY INTERFACE_COMPILE_OPTIONS "")
endif()
find_package(nlohmann_json REQUIRED)
find_package(hwy REQUIRED)
find_package(TBB REQUIRED)
find_path(GMPXX_INCLUDE_DIR gmpxx.h REQUIRED)
find_library(GMPXX_LIBRARY gmpxx REQUIRED)
find_library(GMP_LIBRARY gmp REQUIRED)
find_library(MPFR_LIBRARY mpfr REQUIRED)
find_library(FLINT_LIBRARY flint REQUIRED)
# Arb is a library of its own up to FLINT 2, and part of FLINT 3.
cmake_path(GET FLINT_LIBRARY PARENT_PATH flint_folder)
find_library(ARB_LIBRARY NAMES flint-arb arb PATHS ${flint_folder} NO_DEFAULT_PATH)

add_library(carom_core STATIC)
file(GLOB_RECURSE core_files CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER core_files EXCLUDE REGEX "/io/summary_text\\.[^/]*$")
carom_sources(carom_core ${core_files})
target_include_directories(carom_core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(carom_core SYSTEM PUBLIC ${GMPXX_INCLUDE_DIR})
target_link_libraries(carom_core
    PUBLIC fmt::fmt ${GMPXX_LIBRARY} ${GMP_LIBRARY} TBB::tbb
    PRIVATE tomlplusplus::tomlplusplus hwy::hwy
            $<$<BOOL:${ARB_LIBRARY}>:${ARB_LIBRARY}> ${FLINT_LIBRARY} ${MPFR_LIBRARY})
target_precompile_headers(carom_core PRIVATE
    <algorithm> <cmath> <functional> <map> <memory> <numbers> <numeric> <optional> <span> <string>
    <variant> <vector> <gmpxx.h> <fmt/format.h> <fmt/ranges.h> <oneapi/tbb/task_arena.h>
    balls/world.h model/engine.h run/script.h)
carom_cold_folders(carom_core -O1 run scene)
carom_cold_folders(carom_core -O2 blocks exact io measure model naive)

# Apart, since the window has no use for it and its JSON library is slow to compile.
add_library(carom_summary_text STATIC)
carom_sources(carom_summary_text io/summary_text.cpp io/summary_text.h)
target_link_libraries(carom_summary_text PUBLIC carom_core PRIVATE nlohmann_json::nlohmann_json)
