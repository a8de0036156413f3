earmark_library(ui_settings WIDGETS
    SOURCES approvaldialog.cpp enginebox.cpp providerform.cpp providerspage.cpp folderssection.cpp
            generalsection.cpp modelssection.cpp settingeditor.cpp watchdialog.cpp
            deliverysection.cpp erasuressection.cpp retentioneditor.cpp retentionsection.cpp
            section.cpp settingspage.cpp teamsection.cpp
    PUBLIC earmark::pipeline earmark::speech earmark::store earmark::watch earmark::ui_desk
           earmark::ui_parts
    PRIVATE earmark::queue earmark::team earmark::ui_team
            earmark::deliver earmark::erasure earmark::review)
