earmark_library(prompting
    SOURCES corroboration.cpp replies.cpp request.cpp showntext.cpp
    PUBLIC earmark::extract earmark::model
    PRIVATE earmark::interview)
