#pragma once

#include "core/deliver/export.h"

namespace earmark {

class Destination;
struct Selection;

/// Writes people's scores, with quotes and times, and never a suggestion. A path that ends in
/// ".pdf", ".html" or ".txt" gets them all in that form. Any other is a folder, with a PDF and a
/// web page for each. A PDF needs a QGuiApplication, for its fonts.
Result<ExportReport> exportScorecards(Workspace &workspace, const Selection &selection,
                                      const Destination &destination);

} // namespace earmark
