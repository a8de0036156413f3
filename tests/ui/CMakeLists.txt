earmark_library(ui_bench WIDGETS
    SOURCES bench.cpp
    PUBLIC earmark::store earmark::testsupport earmark::ui_parts earmark::ui_window)

find_package(Qt6 REQUIRED COMPONENTS DBus)
earmark_tests(ui WIDGETS
    SOURCES tst_forms.cpp tst_listening.cpp tst_providers.cpp tst_queue.cpp tst_reviewing.cpp
            tst_scorecard.cpp tst_team.cpp tst_window.cpp tst_wording.cpp tst_ledger.cpp
            tst_settings.cpp tst_system.cpp tst_privacy.cpp
    PRIVATE earmark::erasure
            earmark::testprogram earmark::pipeline earmark::testserver
            Qt6::DBus earmark::deliver earmark::suppliers earmark::watch earmark::testteam
            earmark::ui_bench
            earmark::forms earmark::ui_bench earmark::ui_player
            earmark::ui_recorder earmark::ui_transcript)
add_dependencies(ui_tests earmark earmark-engine)
