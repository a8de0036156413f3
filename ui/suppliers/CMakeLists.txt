earmark_library(ui_suppliers WIDGETS
    SOURCES lessonspane.cpp supplierform.cpp suppliermodel.cpp supplierspage.cpp
    PUBLIC earmark::ui_desk earmark::ui_parts
    PRIVATE earmark::suppliers)
