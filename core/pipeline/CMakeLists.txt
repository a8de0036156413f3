earmark_library(pipeline
    SOURCES embedtask.cpp
            extracttask.cpp heartask.cpp listentask.cpp pipeline.cpp queueservice.cpp
            queueworker.cpp readtexttask.cpp recordingtask.cpp requests.cpp split.cpp
            providercheck.cpp providersetup.cpp remotedeletetask.cpp remoteheartask.cpp
            remotetask.cpp
            delivertask.cpp housekeeper.cpp
            remoteextracttask.cpp remotetask.cpp
    PUBLIC earmark::interview earmark::model earmark::providers
    PRIVATE earmark::deliver earmark::erasure earmark::extract earmark::intake earmark::prompting
            earmark::queue earmark::review earmark::speech earmark::store earmark::suppliers
            earmark::watch)
