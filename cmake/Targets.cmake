# One target a folder. PUBLIC and PRIVATE name what it links; WIDGETS picks the larger
# precompiled header.

function(earmark_configure target)
    cmake_parse_arguments(arg "WIDGETS" "" "SOURCES;PUBLIC;PRIVATE" ${ARGN})
    target_sources(${target} PRIVATE ${arg_SOURCES})
    target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}")
    target_link_libraries(${target} PUBLIC Qt6::Core ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    if(arg_WIDGETS)
        target_link_libraries(${target} PUBLIC Qt6::Widgets)
        target_precompile_headers(${target} REUSE_FROM widgets_pch)
    else()
        target_precompile_headers(${target} REUSE_FROM core_pch)
    endif()
endfunction()

function(earmark_library name)
    add_library(earmark_${name} STATIC)
    add_library(earmark::${name} ALIAS earmark_${name})
    earmark_configure(earmark_${name} ${ARGN})
endfunction()

function(earmark_executable name)
    add_executable(${name})
    earmark_configure(${name} ${ARGN})
endfunction()

# Compiles files of resources/ into a library, where they appear under ":/".
function(earmark_resources name)
    set(base "${PROJECT_SOURCE_DIR}/resources")
    list(TRANSFORM ARGN PREPEND "${base}/")
    qt_add_resources(earmark_${name} ${name} PREFIX / BASE "${base}" FILES ${ARGN}
                     OUTPUT_TARGETS initializers)
endfunction()

set(test_seconds 600)
if(EARMARK_SANITIZERS)
    set(test_seconds 3600)
endif()

# Builds a folder's tst_*.cpp files into <name>_tests, and makes each file a CTest test.
function(earmark_tests name)
    cmake_parse_arguments(arg "WIDGETS" "" "SOURCES;PUBLIC;PRIVATE" ${ARGN})
    earmark_executable(${name}_tests ${ARGN})
    target_sources(${name}_tests PRIVATE "${PROJECT_SOURCE_DIR}/tests/support/main.cpp")
    target_link_libraries(${name}_tests PRIVATE earmark::testsupport)
    list(FILTER arg_SOURCES INCLUDE REGEX "^tst_")
    foreach(source IN LISTS arg_SOURCES)
        string(REGEX REPLACE "^tst_|\\.cpp$" "" suite "${source}")
        add_test(NAME ${name}/${suite} COMMAND ${name}_tests ${suite})
        set_tests_properties(${name}/${suite} PROPERTIES TIMEOUT ${test_seconds})
    endforeach()
endfunction()
