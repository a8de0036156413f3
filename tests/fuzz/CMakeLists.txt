earmark_library(fuzztargets
    SOURCES files.cpp replies.cpp sheets.cpp spoken.cpp ../core/extract/dictation.cpp
    PRIVATE earmark::deliver earmark::extract earmark::intake earmark::prompting
            earmark::providers earmark::spoken earmark::suppliers)

earmark_tests(fuzz SOURCES tst_seeds.cpp PRIVATE earmark::fuzztargets)

# Other builds compile it too, so that it is linted and cannot rot.
if(EARMARK_SANITIZERS MATCHES "address")
    add_executable(fuzzer)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
else()
    add_library(fuzzer OBJECT)
endif()
earmark_configure(fuzzer SOURCES fuzzer.cpp PRIVATE earmark::fuzztargets)
