earmark_tests(watch
    SOURCES tst_watching.cpp
    PRIVATE earmark::erasure earmark::queue earmark::testdesk earmark::watch)
