# It needs only the core, so that scripts/check-portable can build it for another processor.
add_executable(print_state EXCLUDE_FROM_ALL print_state.cpp)
set_target_properties(print_state PROPERTIES UNITY_BUILD OFF)
target_link_libraries(print_state PRIVATE carom_core)
