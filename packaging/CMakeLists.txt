include(GNUInstallDirs)

install(TARGETS earmark earmark-engine)
install(FILES earmark.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES earmark.metainfo.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
install(FILES ../resources/icons/earmark.svg
        DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")
install(FILES completions/earmark DESTINATION "${CMAKE_INSTALL_DATADIR}/bash-completion/completions")
install(FILES completions/earmark.fish DESTINATION "${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d")
install(FILES completions/_earmark DESTINATION "${CMAKE_INSTALL_DATADIR}/zsh/site-functions")
install(FILES ../LICENSE ../README.md DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/earmark")
install(DIRECTORY ../docs DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/earmark")
