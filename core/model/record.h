#pragma once

#include "core/model/delivery.h"
#include "core/model/form.h"
#include "core/model/review.h"

namespace earmark {

/// What another interviewer has handed in.
struct Scorecard
{
    QString author;
    Sheet sheet;
};

/// A recording as it stands now: what the machine read, under what people have said.
struct Record
{
    Recording recording;
    std::shared_ptr<const Form> form;
    Job job;                  ///< The latest. Its state is the record's.
    std::optional<Hold> hold; ///< Why that job is waiting, if it is.
    std::optional<Transcript> transcript;
    QUuid extraction; ///< Null until there is one.
    std::optional<Reader> reader;
    Sheet sheet; ///< Has every field, table and column of the form.
    QStringList notes;
    QList<WordRange> parts; ///< The words of each record, when the recording holds several.
    QList<Problem> problems;
    QList<RecordId> twins;          ///< The records that this one seems to duplicate.
    bool differsFromLedger = false; ///< It has changed since it was exported to one.
    QList<Scorecard> otherScorecards;
    Decision decision;
    QList<ReviewEntry> history; ///< Oldest first.
    QList<Delivery> deliveries; ///< Likewise.
};

/// The few things that a list shows of a sheet.
struct Digest
{
    ReviewState review = ReviewState::Open;
    bool onHold = false;
    QString headline;
    std::optional<Decimal> figure;
    QString currency;
    int toCheck = 0; ///< Doubtful fields and problems.

    bool operator==(const Digest &) const = default;
};

/// One line of the queue. Tens of thousands load at once.
struct RecordSummary
{
    Recording recording;
    Job job;
    std::optional<Hold> hold;
    Digest digest;
};

} // namespace earmark
