earmark_library(ui_bench WIDGETS
    SOURCES bench.cpp
    PUBLIC earmark::store earmark::testsupport earmark::ui_parts earmark::ui_window)

earmark_tests(ui WIDGETS
    SOURCES tst_listening.cpp tst_providers.cpp tst_queue.cpp tst_reviewing.cpp tst_scorecard.cpp tst_window.cpp tst_wording.cpp
    PRIVATE earmark::testprogram earmark::pipeline earmark::testserver
            earmark::ui_bench earmark::ui_player
            earmark::ui_recorder earmark::ui_transcript)
add_dependencies(ui_tests earmark earmark-engine)
