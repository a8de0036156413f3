#pragma once

#include "core/model/record.h"

namespace earmark {

/// A scorecard in HTML, within what both a browser and QTextDocument lay out well.
struct PrintedCard
{
    QString title; ///< The candidate, or failing that the recording. Plain text.
    QString body;
};

PrintedCard scorecardOf(const Record &record);

/// A whole document that loads nothing from elsewhere. Each card starts a printed page.
QString scorecardPage(const QList<PrintedCard> &cards);

} // namespace earmark
