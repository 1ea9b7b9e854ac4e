find_package(CLI11 REQUIRED)

add_executable(carom WIN32)
carom_sources(carom window/*.cpp window/*.h)
target_link_libraries(carom PRIVATE carom_ui)
carom_cold_folders(carom -Og window)

add_executable(carom-cli)
carom_sources(carom-cli cli/*.cpp cli/*.h cli/*.manifest)
target_link_libraries(carom-cli PRIVATE carom_ui carom_summary_text CLI11::CLI11)
carom_cold_folders(carom-cli -O1 cli)

include(install.cmake)
