earmark_library(queue
    SOURCES lanepolicy.cpp log.cpp policy.cpp report.cpp routing.cpp scheduler.cpp seat.cpp
            switchboard.cpp task.cpp
    PUBLIC earmark::disk earmark::model Qt6::Network
    PRIVATE earmark::store)
