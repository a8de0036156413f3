earmark_library(intake
    SOURCES description.cpp intake.cpp passage.cpp readytranscript.cpp sourcefiles.cpp
            stampedtext.cpp
    PUBLIC earmark::model
    PRIVATE earmark::queue earmark::store)
