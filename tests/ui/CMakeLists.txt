earmark_library(ui_bench WIDGETS
    SOURCES bench.cpp
    PUBLIC earmark::store earmark::testsupport earmark::ui_parts earmark::ui_window)

find_package(Qt6 REQUIRED COMPONENTS DBus)
earmark_tests(ui WIDGETS
    SOURCES tst_forms.cpp tst_ledger.cpp tst_listening.cpp tst_privacy.cpp tst_providers.cpp
            tst_queue.cpp tst_reviewing.cpp tst_scorecard.cpp tst_settings.cpp tst_system.cpp
            tst_team.cpp tst_window.cpp tst_wording.cpp
    PRIVATE Qt6::DBus earmark::deliver earmark::erasure earmark::forms earmark::pipeline
            earmark::suppliers earmark::testprogram earmark::testserver earmark::testteam
            earmark::ui_bench earmark::ui_player earmark::ui_recorder earmark::ui_sheet
            earmark::ui_transcript earmark::watch)
add_dependencies(ui_tests earmark earmark-engine)
