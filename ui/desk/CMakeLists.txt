earmark_library(ui_desk WIDGETS
    SOURCES desk.cpp reviewsession.cpp soundloader.cpp
    PUBLIC earmark::intake earmark::pipeline earmark::review earmark::speech
    PRIVATE earmark::erasure earmark::store earmark::team)
