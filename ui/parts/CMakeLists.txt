earmark_library(ui_parts WIDGETS
    SOURCES actions.cpp banner.cpp button.cpp dialog.cpp flow.cpp label.cpp layout.cpp placard.cpp
            savedialog.cpp sidelist.cpp texttable.cpp toast.cpp wording.cpp
    PUBLIC earmark::model earmark::ui_theme)
