earmark_library(watch
    SOURCES folderevents.h folderevents_linux.cpp folderwatcher.cpp sweeper.cpp watchedfolders.cpp
    PUBLIC earmark::intake earmark::store
    PRIVATE earmark::erasure earmark::queue)
