#pragma once

#include "core/model/record.h"

/// Scorecards in HTML, within what both a browser and QTextDocument lay out well.
namespace earmark {

/// The candidate, or failing that the recording. Plain text.
QString scorecardTitle(const Record &record);

QString scorecardOf(const Record &record);

/// A whole document that loads nothing from elsewhere. Each card starts a printed page.
QString scorecardPage(const QStringList &cards);

} // namespace earmark
