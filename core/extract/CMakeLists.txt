earmark_library(extract
    SOURCES
        # Forms, lists and typed values.
        checks.cpp cuewriter.cpp formfile.cpp sums.cpp supplierindex.cpp talk.cpp typedvalue.cpp
        alike.cpp rubricfile.cpp written.cpp
        # All that the words could be saying.
        alignment.cpp counts.cpp lattice.cpp markers.cpp names.cpp numerals.cpp secondlisten.cpp wording.cpp
        # The choice among it.
        mentions.cpp priors.cpp resemblance.cpp restatements.cpp rows.cpp search.cpp
        # Grounds and doubts.
        adjustments.cpp audit.cpp clause.cpp
        contradictions.cpp coverage.cpp currency.cpp draft.cpp edges.cpp extractor.cpp
        hearing.cpp hedges.cpp implied.cpp meaning.cpp mending.cpp qualifiers.cpp questions.cpp
        reconcile.cpp siblings.cpp
    PUBLIC earmark::model
    PRIVATE earmark::spoken)
earmark_resources(extract
    forms/invoice.json forms/product.json forms/transcript.json words/talk.json)
