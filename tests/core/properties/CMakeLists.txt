earmark_tests(properties
    SOURCES tst_jobs.cpp tst_merging.cpp tst_money.cpp tst_speech.cpp
    PRIVATE earmark::queue earmark::review earmark::spoken)
