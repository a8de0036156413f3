pkg_check_modules(FFmpeg REQUIRED IMPORTED_TARGET libavcodec libavformat libavutil libswresample)

earmark_library(audio
    SOURCES audioreader.cpp clip.cpp cutter.cpp mediafile.cpp mixer.cpp pauses.cpp peaks.cpp
            sides.cpp spectrum.cpp split.cpp voice.cpp
    PUBLIC earmark::model PkgConfig::FFmpeg)
