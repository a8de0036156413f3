earmark_library(pipeline
    SOURCES delivertask.cpp embedtask.cpp extracttask.cpp heartask.cpp housekeeper.cpp
            listentask.cpp pipeline.cpp providercheck.cpp providersetup.cpp queueservice.cpp
            queueworker.cpp readtexttask.cpp recordingtask.cpp remotedeletetask.cpp
            remoteextracttask.cpp remoteheartask.cpp remotetask.cpp requests.cpp split.cpp
    PUBLIC earmark::interview earmark::model earmark::providers
    PRIVATE earmark::deliver earmark::erasure earmark::extract earmark::intake earmark::prompting
            earmark::queue earmark::review earmark::speech earmark::store earmark::suppliers
            earmark::watch)
