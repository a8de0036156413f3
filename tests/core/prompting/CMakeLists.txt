earmark_tests(prompting SOURCES tst_prompting.cpp PRIVATE earmark::prompting)
