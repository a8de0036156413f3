#pragma once

#include "core/model/result.h"

#include <QFileInfo>

/// A written description of "mug.m4a" lies beside it, as "mug.description.txt".
namespace earmark {

bool isDescription(const QFileInfo &file);

/// Less the descriptions of those among them.
QList<QFileInfo> withoutDescriptions(QList<QFileInfo> files);

/// `given` if there is any, and otherwise the text of the file beside it, if there is one.
Result<QString> descriptionOf(const QFileInfo &recording, const QString &given);

} // namespace earmark
