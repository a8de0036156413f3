#pragma once

#include "core/model/record.h"

#include <QScrollArea>

namespace earmark {

/// Who changed what and when, newest first, down to the engine and the form that began it.
class HistoryView : public QScrollArea
{
    Q_OBJECT

public:
    explicit HistoryView(QWidget *parent = nullptr);

    void setRecord(const Record &record);

private:
    static QString describe(const Record &record, const ReviewEntry &entry);
    static QString describeEvidence(const QString &label, const QList<Evidence> &before,
                                    const QList<Evidence> &after);
};

} // namespace earmark
