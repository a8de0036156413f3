earmark_library(extract
    SOURCES alike.cpp checks.cpp extractor.cpp formfile.cpp questions.cpp rubricfile.cpp
            supplierindex.cpp typedvalue.cpp written.cpp
            rules/cuewriter.cpp rules/filecheck.cpp rules/formparser.cpp rules/sums.cpp
            rules/talk.cpp
            lattice/alignment.cpp lattice/counts.cpp lattice/lattice.cpp lattice/markers.cpp
            lattice/names.cpp lattice/numerals.cpp lattice/resemblance.cpp lattice/secondlisten.cpp
            lattice/wording.cpp
            search/mentions.cpp search/priors.cpp search/restatements.cpp search/rows.cpp
            search/search.cpp
            draft/adjustments.cpp draft/audit.cpp draft/coverage.cpp draft/currency.cpp
            draft/draft.cpp draft/implied.cpp draft/mending.cpp draft/reconcile.cpp
            verdict/clause.cpp verdict/contradictions.cpp verdict/edges.cpp verdict/firms.cpp
            verdict/hearing.cpp verdict/hedges.cpp verdict/meaning.cpp verdict/qualifiers.cpp
            verdict/shorthand.cpp verdict/siblings.cpp
    PUBLIC earmark::model
    PRIVATE earmark::spoken)
earmark_resources(extract
    forms/invoice.json forms/product.json forms/transcript.json words/talk.json)
