earmark_library(ui_settings WIDGETS
    SOURCES approvaldialog.cpp enginebox.cpp providerform.cpp providerspage.cpp
            generalsection.cpp settingeditor.cpp
            section.cpp settingspage.cpp
    PUBLIC earmark::pipeline earmark::store earmark::ui_desk earmark::ui_parts
    PRIVATE earmark::queue)
