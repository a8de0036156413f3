earmark_library(testsupport
    SOURCES baker.cpp files.cpp suite.cpp
    PUBLIC earmark::model Qt6::Test)
set_source_files_properties(files.cpp PROPERTIES
    COMPILE_DEFINITIONS "EARMARK_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")

find_package(OpenSSL REQUIRED COMPONENTS Crypto)
earmark_library(testserver
    SOURCES httpserver.cpp realserver.cpp vendors/amazon.cpp vendors/assemblyai.cpp
            vendors/azure.cpp vendors/direct.cpp vendors/google.cpp vendors/vendor.cpp
    PUBLIC earmark::model Qt6::Network
    PRIVATE earmark::testsupport OpenSSL::Crypto)

earmark_library(testdesk
    SOURCES desk.cpp
    PUBLIC earmark::intake earmark::pipeline earmark::review earmark::store earmark::testsupport)

earmark_library(testprogram
    SOURCES privatebus.cpp program.cpp
    PUBLIC earmark::testsupport)

earmark_library(testteam
    SOURCES postgresserver.cpp team.cpp
    PUBLIC earmark::team earmark::testdesk earmark::testserver)

earmark_library(testsimulation
    SOURCES simulation.cpp
    PUBLIC earmark::queue earmark::testdesk)
