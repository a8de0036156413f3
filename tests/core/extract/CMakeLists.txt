earmark_tests(extract
    SOURCES dictation.cpp tst_checks.cpp tst_doubt.cpp tst_formfile.cpp tst_invoice.cpp
            tst_listening.cpp tst_otherforms.cpp tst_qualifiers.cpp tst_supplierindex.cpp
            tst_rubricfile.cpp tst_typedvalue.cpp
    PRIVATE earmark::extract)
