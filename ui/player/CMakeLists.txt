pkg_check_modules(AvUtil REQUIRED IMPORTED_TARGET libavutil)

earmark_library(ui_player WIDGETS
    SOURCES player.cpp playerbar.cpp waveform.cpp
    PUBLIC earmark::ui_desk earmark::ui_parts Qt6::Multimedia
    PRIVATE PkgConfig::AvUtil)
