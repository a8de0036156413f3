add_library(faultydisk MODULE faultydisk.cpp)
set_target_properties(faultydisk PROPERTIES
    AUTOMOC OFF PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
# It lies beneath a sanitizer's own wrappers of the same calls.
target_compile_options(faultydisk PRIVATE -fno-sanitize=all -U_FORTIFY_SOURCE)
target_link_options(faultydisk PRIVATE -fno-sanitize=all)
target_link_libraries(faultydisk PRIVATE ${CMAKE_DL_LIBS})

earmark_library(testloss
    SOURCES frozen.cpp ordeal.cpp
    PUBLIC earmark::testdesk earmark::testprogram
    PRIVATE earmark::erasure)

earmark_executable(earmark-freeze
    SOURCES freeze.cpp
    PRIVATE earmark::testloss earmark::testteam)
add_dependencies(earmark-freeze earmark)

earmark_tests(loss
    SOURCES tst_damage.cpp tst_doctor.cpp tst_faults.cpp tst_frozen.cpp
    PRIVATE earmark::speech earmark::testloss earmark::testteam earmark::upkeep)
add_dependencies(loss_tests earmark faultydisk)
