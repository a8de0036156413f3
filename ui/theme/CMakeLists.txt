earmark_library(ui_theme WIDGETS
    SOURCES colors.cpp icons.cpp style.cpp theme.cpp
    PRIVATE Qt6::Svg)

set(icons
    add back backup checked close cloud columns confirmed doubt down earmark edit export failed file
    filter folder hold info keys left loop microphone missing pause play rejected remove right rows
    search send shield sliders sound stop team up waiting)
list(TRANSFORM icons REPLACE ".+" "icons/\\0.svg")
earmark_resources(ui_theme ${icons})
