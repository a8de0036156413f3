earmark_tests(remote
    SOURCES office.cpp tst_accounts.cpp tst_extracting.cpp tst_jobs.cpp tst_nginx.cpp
            tst_policy.cpp tst_transcribing.cpp tst_erasure.cpp tst_webhooks.cpp
    PRIVATE earmark::providers earmark::speech earmark::testprogram earmark::testserver)
add_dependencies(remote_tests earmark)
