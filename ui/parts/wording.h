#pragma once

#include "core/model/record.h"
#include "ui/parts/label.h"

#include <QCoreApplication>

namespace earmark {

/// How values and states read in the window, in the user's locale.
class Wording
{
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    /// Spells the month, so that no one can take it for the day.
    static QString dateFormat();

    static QString value(const Value &value);
    static QString amount(Decimal amount, const QString &currency);
    /// A place in a recording, such as "1:07".
    static QString position(Millis time);
    /// Such as "0.4 s" or "12 min".
    static QString duration(Millis length);
    static QString moment(Instant instant);

    static QString speaker(const QString &speaker);
    static QString dataClass(DataClass dataClass);
    /// The failure, or else the news.
    static Status outcome(const Result<> &outcome, const QString &news);

    static Status decision(const Decision &decision);
    /// What a job is doing, in a few words.
    static Status job(const Job &job, const std::optional<Hold> &hold,
                      std::optional<double> progress);
    /// Why it waits or failed. Empty when there is no more to say.
    static QString cause(const Job &job, const std::optional<Hold> &hold);
};

} // namespace earmark
