earmark_library(ui_review WIDGETS
    SOURCES decisionbar.cpp filingdialog.cpp historyview.cpp recordingpane.cpp recordview.cpp
            speakeractions.cpp twinview.cpp
    PUBLIC earmark::ui_desk earmark::ui_parts
    PRIVATE earmark::deliver earmark::ui_player earmark::ui_sheet earmark::ui_team
            earmark::ui_transcript)
