earmark_tests(app
    SOURCES tst_commands.cpp tst_crashes.cpp tst_evaluate.cpp tst_unattended.cpp tst_rescoring.cpp
            tst_interviews.cpp
    PRIVATE earmark::store earmark::testprogram earmark::testserver Qt6::Network)
add_dependencies(app_tests earmark)
