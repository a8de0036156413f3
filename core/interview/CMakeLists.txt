earmark_library(interview
    SOURCES meaning.cpp relevance.cpp replies.cpp roles.cpp scoring.cpp sentences.cpp
            suggestion.cpp wording.cpp
    PUBLIC earmark::model
    PRIVATE earmark::spoken)
earmark_resources(interview probes.json words/interview.json)
