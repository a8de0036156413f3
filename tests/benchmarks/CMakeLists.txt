earmark_executable(queue_benchmark
    SOURCES queue.cpp
    PRIVATE earmark::testsimulation)

earmark_executable(fit_probes
    SOURCES fitprobes.cpp
    PRIVATE earmark::interview earmark::speech)
add_dependencies(fit_probes earmark-engine)

earmark_executable(team_benchmark
    SOURCES team.cpp
    PRIVATE earmark::testteam)

earmark_executable(erasure_benchmark
    SOURCES erasure.cpp
    PRIVATE earmark::erasure earmark::testdesk)

earmark_executable(window_benchmark WIDGETS
    SOURCES window.cpp ../support/main.cpp
    PRIVATE earmark::ui_bench)

earmark_executable(clerk_benchmark WIDGETS
    SOURCES clerk.cpp ../support/main.cpp
    PRIVATE earmark::evaluate earmark::suppliers earmark::ui_bench earmark::ui_player
            earmark::ui_sheet)
add_dependencies(clerk_benchmark earmark-engine)
