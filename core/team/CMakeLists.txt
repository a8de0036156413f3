pkg_check_modules(Libpq REQUIRED IMPORTED_TARGET libpq)

earmark_library(team
    SOURCES address.cpp erasuresync.cpp filesync.cpp leases.cpp listsync.cpp membership.cpp
            packing.cpp postgres.cpp recordsync.cpp rules.cpp sync.cpp teamlink.cpp teamservice.cpp
            wire.cpp
    PUBLIC earmark::model earmark::store
    PRIVATE earmark::erasure earmark::extract earmark::pipeline earmark::providers earmark::queue
            earmark::review PkgConfig::Libpq)
earmark_resources(team team/schema.sql team/functions.sql)
