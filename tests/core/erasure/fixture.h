#pragma once

#include "core/erasure/erase.h"
#include "core/erasure/plan.h"
#include "core/erasure/scrub.h"
#include "core/review/records.h"
#include "tests/support/desk.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/traces.h"

namespace earmark::test {

/// Its words are in no form, word list or other record. The search index stores a term without the
/// start that it shares with the one before, so their ends are what is looked for.
inline const QString Secret =
    "Invoice from Zyxquill Vwombats, invoice number QJ-77193, dated June 2nd 2026. Regards to "
    "Kvothering. Subtotal 91826 dollars. Tax 8 dollars. Total 91834 dollars.";
inline const QByteArrayList SecretWords{"xquill", "ombats", "QJ-77193", "othering", "91826.00"};

inline const QString Ordinary = "Invoice from Harbor Rope Works, invoice number 3318, dated June "
                                "2nd 2026. Subtotal 100 dollars. Tax 8 dollars. Total 108 dollars.";

inline void eraseAndScrub(Workspace &workspace, RecordId id)
{
    must(eraseRecords(workspace, must(planErasure(workspace, QList{id})).ids()));
    must(scrub(workspace));
}

inline QList<RecordId> allIds(Workspace &workspace)
{
    QList<RecordId> ids;
    for (const RecordSummary &summary : must(loadSummaries(workspace)))
        ids << summary.recording.id;
    return ids;
}

} // namespace earmark::test
