earmark_library(ui_sheet WIDGETS
    SOURCES criterionnote.cpp fieldeditor.cpp fieldnote.cpp linetable.cpp optionrow.cpp
            scoreeditor.cpp sheetview.cpp suppliercompleter.cpp
    PUBLIC earmark::ui_desk earmark::ui_parts
    PRIVATE earmark::extract earmark::review earmark::spoken earmark::suppliers)
