earmark_library(speech
    SOURCES catalogue.cpp download.cpp engine.cpp modellibrary.cpp protocol.cpp
    PUBLIC earmark::disk earmark::model
    PRIVATE Qt6::Concurrent Qt6::Network)
earmark_resources(speech models.json)
