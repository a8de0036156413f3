earmark_tests(erasure
    SOURCES tst_backup.cpp tst_erasing.cpp tst_retention.cpp
    PRIVATE earmark::deliver earmark::erasure earmark::suppliers earmark::testdesk earmark::upkeep)
