# A library, so that the tests and both programs link the same window, plots and writers.
add_library(carom_ui STATIC)
carom_sources(carom_ui *.cpp *.h)
set_target_properties(carom_ui PROPERTIES AUTOMOC ON)
target_link_libraries(carom_ui PUBLIC carom_core Qt6::Widgets Qt6::Charts Qt6::Svg)
target_compile_definitions(carom_ui PUBLIC CAROM_VERSION="${PROJECT_VERSION}")
if(TARGET Qt6::Multimedia)
    target_link_libraries(carom_ui PRIVATE Qt6::Multimedia)
    target_compile_definitions(carom_ui PRIVATE CAROM_HAS_MULTIMEDIA)
endif()
target_precompile_headers(carom_ui PRIVATE
    <QtWidgets> <algorithm> <cmath> <functional> <memory> <optional> <span> <variant>
    <gmpxx.h> <fmt/format.h>)

# Presets, icons and help are built in: resources/x is :/resources/x, and docs/x is :/docs/x.
file(GLOB_RECURSE built_in CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/resources/presets/* ${PROJECT_SOURCE_DIR}/resources/icons/*
    ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(carom_ui built_in BASE ${PROJECT_SOURCE_DIR} PREFIX / FILES ${built_in})
