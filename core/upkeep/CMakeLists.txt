earmark_library(upkeep
    SOURCES backup.cpp doctor.cpp restore.cpp
    PUBLIC earmark::model
    PRIVATE earmark::erasure earmark::pipeline earmark::queue earmark::review earmark::speech
            earmark::store)
