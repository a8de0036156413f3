earmark_tests(interview
    SOURCES talk.cpp tst_roles.cpp tst_scoring.cpp
    PRIVATE earmark::interview earmark::speech)
add_dependencies(interview_tests earmark-engine)
