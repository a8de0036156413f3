earmark_library(ui_settings WIDGETS
    SOURCES approvaldialog.cpp deliverysection.cpp enginebox.cpp erasuressection.cpp
            folderssection.cpp generalsection.cpp modelssection.cpp providerform.cpp
            providerspage.cpp retentioneditor.cpp retentionsection.cpp section.cpp settingeditor.cpp
            settingspage.cpp teamsection.cpp upkeepsection.cpp watchdialog.cpp
    PUBLIC earmark::pipeline earmark::speech earmark::store earmark::ui_desk earmark::ui_parts
           earmark::watch
    PRIVATE earmark::deliver earmark::erasure earmark::queue earmark::review earmark::team
            earmark::ui_team earmark::upkeep)
