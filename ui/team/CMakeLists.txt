earmark_library(ui_team WIDGETS
    SOURCES teambadge.cpp teamnotes.cpp
    PUBLIC earmark::ui_desk earmark::ui_parts
    PRIVATE earmark::team)
