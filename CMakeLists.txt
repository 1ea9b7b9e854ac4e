cmake_minimum_required(VERSION 3.22)
project(Carom VERSION 0.1.0 DESCRIPTION "A desktop lab for collisions" LANGUAGES CXX)

option(CAROM_TESTS "Build the tests" ON)
option(CAROM_CORE_ONLY "Build only the core, which needs no Qt" OFF)
option(CAROM_BENCH "Build the benchmark" OFF)
option(CAROM_FUZZ "Build the fuzzers, which need Clang" OFF)
option(CAROM_LINT "Describe the tests as one unit a folder, for scripts/lint" OFF)
option(CAROM_WERROR "Treat the strict warnings as errors" OFF)
set(CAROM_SANITIZE "" CACHE STRING "Sanitizers to build with: address,undefined or thread")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # moc need not wait for the libraries
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

# No fused multiply-add: a scene gives the same bytes whichever instructions the machine has.
if(MSVC)
    add_compile_options(/fp:precise /utf-8)
else()
    add_compile_options(-ffp-contract=off -fno-math-errno)
endif()
# GCC would spend a tenth of its time collecting its own garbage. This lets 800 MB of it stand.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=800000>)
add_compile_options($<$<CXX_COMPILER_ID:Clang>:--include=${PROJECT_SOURCE_DIR}/core/model/clang_prelude.h>)
if(CAROM_SANITIZE)
    add_compile_options(-fsanitize=${CAROM_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${CAROM_SANITIZE})
endif()
add_compile_definitions(QT_NO_KEYWORDS)

# Gives `target` every source file under the current folder, and the strict warnings.
# In a unity build, which the scripts use, each folder is one translation unit.
function(carom_sources target)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
    target_sources(${target} PRIVATE ${sources})
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        # Highway compiles a *_simd.cpp by including it once for each instruction set.
        if(NOT source MATCHES "_simd\\.cpp$")
            set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
        endif()
    endforeach()
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wconversion
                                                 $<$<BOOL:${CAROM_WERROR}>:-Werror>)
    endif()
endfunction()

# Release is -O3, but code that sets no speed builds sooner at -O1, and sooner still at -Og. GCC on
# x86-64 can use one precompiled header at all these levels; other compilers may refuse it.
set(mixed_levels 0)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    set(mixed_levels $<CONFIG:Release>)
    if(CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 13)
        # The defaults at -O3, which every user of that header must share.
        add_compile_options(-munroll-only-small-loops -mvzeroupper)
    endif()
endif()

# Makes these folders of `target` one unit at that `level`, in a Release unity build. Most of a small
# unit's time goes on headers and templates that every other unit compiles too.
function(carom_cold_folders target level)
    if(NOT CMAKE_BUILD_TYPE STREQUAL Release)
        return()
    endif()
    if(NOT level STREQUAL -O2)
        set(false_alarms -Wno-maybe-uninitialized) # GCC loses track of std::optional's flag
    endif()
    list(JOIN ARGN "|" folders)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "/(${folders})/[^/]*$")
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP cold${level})
    set_source_files_properties(
        ${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${target}.dir/Unity/unity_cold${level}_cxx.cxx
        PROPERTIES GENERATED ON SKIP_AUTOGEN ON # or CMake 4 drops it from a target with AUTOMOC
                   COMPILE_OPTIONS "$<${mixed_levels}:${level};${false_alarms}>")
endfunction()

add_subdirectory(core)
add_subdirectory(tests/portable)
if(CAROM_CORE_ONLY)
    return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Charts Svg)
find_package(Qt6 QUIET OPTIONAL_COMPONENTS Multimedia)
add_subdirectory(ui)
add_subdirectory(app)
if(CAROM_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
