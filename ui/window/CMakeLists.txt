find_package(Qt6 REQUIRED COMPONENTS DBus)

earmark_library(ui_window WIDGETS
    SOURCES actionfinder.cpp activity.cpp alerts.cpp batchesdialog.cpp enginebutton.cpp
            erasedialog.cpp exportdialog.cpp intakebar.cpp mainwindow.cpp notifier.h
            notifier_freedesktop.cpp reviewpage.cpp selectionactions.cpp welcome.cpp
    PUBLIC earmark::ui_desk earmark::ui_queue
    PRIVATE Qt6::DBus earmark::deliver earmark::erasure earmark::ui_forms earmark::ui_operations
            earmark::ui_player earmark::ui_recorder earmark::ui_review earmark::ui_settings
            earmark::ui_sheet earmark::ui_suppliers earmark::ui_team)
earmark_resources(ui_window
    samples/delivery-note.opus samples/sums-disagree.opus samples/supplier-voicemail.opus)
