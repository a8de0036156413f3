#pragma once

#include "core/model/record.h"

#include <QJsonObject>

class QIODevice;

namespace earmark {

/// The record as docs/commands.md describes it. Programs rely on it: add keys, and change none.
QJsonObject toJson(const Record &record);
QJsonObject deliveryJson(const Delivery &delivery);

/// Writes an array one element at a time, so that memory does not grow with its length.
class JsonArrayWriter
{
    Q_DISABLE_COPY_MOVE(JsonArrayWriter)

public:
    explicit JsonArrayWriter(QIODevice &out);
    /// Closes the array.
    ~JsonArrayWriter();

    void append(const QJsonObject &element);

private:
    QIODevice &m_out;
    bool m_isEmpty = true;
};

} // namespace earmark
