earmark_library(forms
    SOURCES formdraft.cpp forms.cpp
    PUBLIC earmark::model
    PRIVATE earmark::extract earmark::pipeline earmark::spoken earmark::store)
