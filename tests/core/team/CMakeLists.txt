earmark_tests(team
    SOURCES frayedlink.cpp teamsuite.h tst_access.cpp tst_address.cpp tst_convergence.cpp
            tst_sync.cpp tst_teamwork.cpp tst_workers.cpp
    PRIVATE earmark::erasure earmark::suppliers earmark::testprogram earmark::testteam
            Qt6::Network)
add_dependencies(team_tests earmark)
