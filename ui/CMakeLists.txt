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
# Only what most folders include: every unit pays again for the templates that these headers use.
target_precompile_headers(carom_ui PRIVATE
    <algorithm> <cmath> <functional> <map> <memory> <numbers> <optional> <set> <span> <variant>
    <gmpxx.h> <fmt/format.h>
    <QAction> <QApplication> <QBoxLayout> <QCheckBox> <QComboBox> <QDialog> <QDialogButtonBox> <QDir>
    <QFormLayout> <QKeyEvent> <QLabel> <QLineEdit> <QMenu> <QPainter> <QPainterPath> <QPushButton>
    <QRegularExpression> <QSettings> <QTimer> <QToolButton>
    ../core/balls/world.h ../core/scene/parameter.h worker/controller.h)
carom_cold_folders(carom_ui -O1 balls objects pane plots worker)
carom_cold_folders(carom_ui -Og blocks card count document editor export forms help record sound
                   studies table tasks text theme tools window)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/carom_ui_autogen/mocs_compilation.cpp
                            PROPERTIES COMPILE_OPTIONS $<${mixed_levels}:-Og>)
# These visit every ball in every frame, so they do not share their folders' level.
set_source_files_properties(balls/ball_colours.cpp balls/discs.cpp objects/ball_painting.cpp
                            PROPERTIES UNITY_GROUP every_ball)

# Presets, icons and help are built in: resources/x is :/resources/x, and docs/x is :/docs/x.
file(GLOB_RECURSE built_in CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/resources/presets/* ${PROJECT_SOURCE_DIR}/resources/icons/*
    ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(carom_ui built_in BASE ${PROJECT_SOURCE_DIR} PREFIX / FILES ${built_in})

# So are the translations, compiled: resources/translations/x.ts is :/translations/x.qm.
find_program(LRELEASE lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/translations/*.ts)
foreach(translation IN LISTS translations)
    cmake_path(GET translation STEM name)
    list(APPEND compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${name}.qm DEPENDS ${translation} VERBATIM
        COMMAND ${LRELEASE} -silent -nounfinished ${translation} -qm ${name}.qm)
endforeach()
qt_add_resources(carom_ui translations BASE ${CMAKE_CURRENT_BINARY_DIR} PREFIX /translations
                 FILES ${compiled})
