earmark_library(ui_sheet WIDGETS
    SOURCES criterionnote.cpp fieldeditor.cpp fieldnote.cpp linetable.cpp optionrow.cpp
            rowactions.cpp scoreeditor.cpp sheetpage.cpp sheetview.cpp suppliercompleter.cpp
    PUBLIC earmark::ui_desk earmark::ui_parts
    PRIVATE earmark::extract earmark::review earmark::spoken earmark::suppliers)
