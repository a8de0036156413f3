add_subdirectory(commands)
add_subdirectory(engine)

earmark_executable(earmark WIDGETS
    SOURCES doorway.cpp main.cpp window.cpp
    PRIVATE earmark::commands earmark::queue earmark::ui_window)
target_compile_definitions(earmark PRIVATE EARMARK_VERSION="${PROJECT_VERSION}")
add_dependencies(earmark earmark-engine)
