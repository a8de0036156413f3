earmark_tests(providers
    SOURCES caller.cpp tst_alignment.cpp tst_catalogue.cpp tst_conformance.cpp tst_http.cpp
            tst_https.cpp tst_keyring.cpp tst_moto.cpp tst_replies.cpp
    PRIVATE earmark::providers earmark::testprogram earmark::testserver)
