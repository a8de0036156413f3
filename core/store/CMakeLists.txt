pkg_check_modules(SQLite REQUIRED IMPORTED_TARGET sqlite3)

earmark_library(store
    SOURCES batchstore.cpp embeddingstore.cpp supplierstore.cpp backupstore.cpp copyjournal.cpp
            deliverystore.cpp erasurestore.cpp removalstore.cpp replacement.cpp retentionstore.cpp
            scrubstore.cpp watchstore.cpp columns.cpp database.cpp formstore.cpp jobstore.cpp
            migrations.cpp readingstore.cpp recordingstore.cpp reviewstore.cpp scratch.cpp
            storedjson.cpp workspace.cpp workspacethread.cpp lanestore.cpp callledger.cpp
            providerstore.cpp queuestatus.cpp settingsstore.cpp parcelstore.cpp sharestore.cpp
            teamstore.cpp damage.cpp
    PUBLIC earmark::disk earmark::model Qt6::Concurrent
    PRIVATE earmark::extract PkgConfig::SQLite)
earmark_resources(store migrations/001-workspace.sql)
