#pragma once

#include "core/model/transcript.h"

#include <QStringList>

namespace earmark::test {

/// Each line is "speaker|words", spoken at 150 words a minute.
Transcript talk(const QStringList &lines, const QString &engine = FromFile);

} // namespace earmark::test
