#pragma once

#include "core/model/result.h"

#include <QCoreApplication>
#include <QStringDecoder>

namespace earmark {

/// A text file that a person saved: UTF-8, or whatever its byte-order mark says.
inline Result<QString> decodeText(const QByteArray &file)
{
    QStringDecoder decoder(QStringDecoder::encodingForData(file).value_or(QStringDecoder::Utf8),
                           QStringDecoder::Flag::Stateless);
    const QString text = decoder(file);
    if (decoder.hasError() || text.contains(QChar::Null)) {
        return fail(ErrorKind::Input, QCoreApplication::translate(
                                          "TextFile", "It is not UTF-8 text. Save it as UTF-8."));
    }
    return text.normalized(QString::NormalizationForm_C);
}

} // namespace earmark
