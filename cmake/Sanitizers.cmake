# What the presets "address" and "thread" add to a build.

set(sanitizers "${PROJECT_SOURCE_DIR}/tests/sanitizers")
add_compile_options(-fsanitize=${EARMARK_SANITIZERS})
add_link_options(-fsanitize=${EARMARK_SANITIZERS})
set(CMAKE_TEST_LAUNCHER "${sanitizers}/launch")

if(EARMARK_SANITIZERS MATCHES "thread")
    link_libraries(qt_handovers)
else()
    add_compile_options(-fsanitize-address-outline-instrumentation
                        "-fsanitize-ignorelist=${sanitizers}/unchecked.txt")
endif()

function(earmark_adjust_instrumentation)
    # A check on each sum, or a call for each load, would undo the models' vector code.
    set_property(SOURCE core/inference/kernels.cpp TARGET_DIRECTORY earmark_inference
                 APPEND PROPERTY COMPILE_OPTIONS -fno-sanitize=undefined,thread -Qunused-arguments
                                                 -fno-sanitize-address-outline-instrumentation)
    if(EARMARK_SANITIZERS MATCHES "address")
        foreach(fuzzed extract intake model prompting providers spoken suppliers)
            target_compile_options(earmark_${fuzzed} PRIVATE
                                   -fsanitize-coverage=inline-8bit-counters,pc-table,trace-cmp)
        endforeach()
    endif()
endfunction()
cmake_language(DEFER CALL earmark_adjust_instrumentation)
