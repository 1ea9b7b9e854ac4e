find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
find_package(nlohmann_json REQUIRED)

# What the tests share. Its precompiled header serves them all.
add_library(carom_test_support STATIC)
file(GLOB support_files CONFIGURE_DEPENDS support/*.cpp support/*.h)
list(FILTER support_files EXCLUDE REGEX "/window_[^/]*$")
carom_sources(carom_test_support ${support_files})
target_link_libraries(carom_test_support PUBLIC carom_core carom_summary_text Qt6::Test Qt6::Widgets
                                                rapidcheck nlohmann_json::nlohmann_json)
target_compile_definitions(carom_test_support PUBLIC
    CAROM_SOURCE_DIR="${PROJECT_SOURCE_DIR}" CAROM_VERSION="${PROJECT_VERSION}")
target_precompile_headers(carom_test_support PRIVATE
    <QtWidgets> <QTest> <QSignalSpy> <gmpxx.h> <fmt/format.h> <span> <variant>
    ../core/balls/world.h ../core/run/run.h)

# What the window's tests share. Apart, so that no test of the core links it by accident.
add_library(carom_ui_test_support STATIC)
carom_sources(carom_ui_test_support support/window_*.cpp support/window_*.h)
target_link_libraries(carom_ui_test_support PUBLIC carom_test_support carom_ui)
target_precompile_headers(carom_ui_test_support REUSE_FROM carom_test_support)

set(test_seconds 600)
if(CAROM_SANITIZE)
    set(test_seconds 3600)
endif()

# Each *_test.cpp is one QtTest program of the same name.
file(GLOB_RECURSE test_files CONFIGURE_DEPENDS *_test.cpp)
foreach(file IN LISTS test_files)
    cmake_path(GET file STEM name)
    add_executable(${name} ${file})
    set_target_properties(${name} PROPERTIES AUTOMOC ON UNITY_BUILD OFF
                                             RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    target_link_libraries(${name} PRIVATE carom_test_support)
    target_compile_options(${name} PRIVATE $<${mixed_levels}:-O1>)
    target_precompile_headers(${name} REUSE_FROM carom_test_support)
    if(NOT file MATCHES "/tests/core/")
        target_link_libraries(${name} PRIVATE carom_ui_test_support)
    endif()
    if(file MATCHES "/tests/cli/")
        add_dependencies(${name} carom-cli)
    endif()
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT ${test_seconds} ENVIRONMENT
        "QT_QPA_PLATFORM=offscreen;RC_PARAMS=seed=314159;CAROM_BIN=${PROJECT_BINARY_DIR}/bin")
endforeach()

# For clang-tidy alone, a folder's tests are one unit: all their headers, then each in a namespace.
function(carom_lint_unit group)
    set(unit carom_${group}_tests)
    add_library(${unit} OBJECT EXCLUDE_FROM_ALL)
    target_link_libraries(${unit} PRIVATE carom_ui_test_support)
    set_target_properties(${unit} PROPERTIES UNITY_BUILD OFF)
    file(GLOB files ${group}/*_test.cpp)
    foreach(file IN LISTS files)
        cmake_path(GET file STEM name)
        file(STRINGS ${file} includes REGEX "^#include")
        list(FILTER includes EXCLUDE REGEX "\\.moc")
        list(JOIN includes "\n" includes)
        string(APPEND headers "${includes}\n")
        string(APPEND bodies "namespace ${name} {\n#include \"${file}\"\n}\n")
        target_include_directories(${unit} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}_autogen/include)
    endforeach()
    file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/unity_${group}_tests.cpp "${headers}${bodies}")
    target_sources(${unit} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/unity_${group}_tests.cpp)
endfunction()
if(CAROM_LINT)
    foreach(group core ui cli)
        carom_lint_unit(${group})
    endforeach()
endif()

add_subdirectory(fuzz)
if(CAROM_BENCH)
    add_subdirectory(bench)
endif()
