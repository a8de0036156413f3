earmark_library(review
    SOURCES acceptclean.cpp duplicates.cpp fingerprint.cpp outbox.cpp records.cpp reviewer.cpp
            reviewlog.cpp scores.cpp speakers.cpp teamwork.cpp
    PUBLIC earmark::extract earmark::model
    PRIVATE earmark::queue earmark::store earmark::suppliers)
