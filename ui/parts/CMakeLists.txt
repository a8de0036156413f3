earmark_library(ui_parts WIDGETS
    SOURCES actions.cpp banner.cpp button.cpp dialog.cpp filedialogs.cpp flow.cpp label.cpp
            layout.cpp placard.cpp sidelist.cpp textbox.cpp texttable.cpp toast.cpp wording.cpp
    PUBLIC earmark::model earmark::ui_theme)
