earmark_library(spoken
    SOURCES calendardates.cpp codes.cpp dates.cpp lexicon.cpp measures.cpp money.cpp numbers.cpp
            phrases.cpp sound.cpp tokens.cpp
    PUBLIC earmark::model)
earmark_resources(spoken words/spoken.json)
