earmark_library(deliver
    SOURCES bill.cpp csv.cpp destination.cpp export.cpp ledgercsv.cpp listing.cpp recordcsv.cpp
            recordjson.cpp calltables.cpp scorecard.cpp scorecardpage.cpp
            scorecardpdf.cpp selection.cpp shopify.cpp
            transcriptfile.cpp ubl.cpp
    PUBLIC earmark::model
    PRIVATE earmark::review earmark::store Qt6::Gui)
