earmark_library(erasure
    SOURCES erase.cpp plan.cpp receipt.cpp retention.cpp scrub.cpp sweep.cpp tombstonefile.cpp
    PUBLIC earmark::disk earmark::model
    PRIVATE earmark::providers earmark::queue earmark::review earmark::store)
