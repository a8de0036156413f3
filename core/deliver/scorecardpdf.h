#pragma once

#include "core/deliver/scorecardpage.h"

namespace earmark {

/// Each card starts a page, and every page names its candidate, since printed sheets come apart.
QByteArray scorecardPdf(const QList<PrintedCard> &cards);

} // namespace earmark
