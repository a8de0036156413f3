earmark_tests(forms
    SOURCES tst_drafts.cpp tst_products.cpp
    PRIVATE earmark::deliver earmark::extract earmark::forms earmark::testdesk)
