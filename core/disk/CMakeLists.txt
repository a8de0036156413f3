earmark_library(disk
    SOURCES filelock.cpp system_unix.cpp writing.cpp
    PUBLIC earmark::model)
