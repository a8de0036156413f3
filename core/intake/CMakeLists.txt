earmark_library(intake
    SOURCES description.cpp intake.cpp readytranscript.cpp sourcefiles.cpp
    PUBLIC earmark::model
    PRIVATE earmark::queue earmark::store)
