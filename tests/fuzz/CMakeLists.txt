# Each *_fuzzer.cpp is a libFuzzer program, which scripts/fuzz builds with Clang. Otherwise they are
# objects that no build needs, so that the lint reads them.
file(GLOB fuzzer_files CONFIGURE_DEPENDS *_fuzzer.cpp)
foreach(file IN LISTS fuzzer_files)
    cmake_path(GET file STEM name)
    if(CAROM_FUZZ)
        add_executable(${name} ${file})
        target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(${name} OBJECT EXCLUDE_FROM_ALL ${file})
    endif()
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
    target_link_libraries(${name} PRIVATE carom_core)
endforeach()
