earmark_library(ui_forms WIDGETS
    SOURCES drafttrial.cpp fieldpane.cpp formeditor.cpp formspage.cpp pairlist.cpp
    PUBLIC earmark::forms earmark::ui_desk earmark::ui_parts
    PRIVATE earmark::deliver earmark::extract earmark::intake Qt6::Concurrent)
