#pragma once

#include "core/forms/formdraft.h"
#include "core/model/result.h"

#include <QObject>

namespace earmark {

/// Reads a sentence under a draft while either is being typed. Only the latest request waits, so
/// the readings are never more than one run behind.
class DraftTrial : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    void run(const FormDraft &draft, const QString &sentence);
    /// A text for each field, table and column, in the draft's order; or none. The error says what
    /// keeps the draft from being a form.
    const Result<QStringList> &readings() const { return m_readings; }

signals:
    void changed();

private:
    void start();

    FormDraft m_draft;
    QString m_sentence;
    Result<QStringList> m_readings;
    int m_requests = 0;
    bool m_isRunning = false;
};

} // namespace earmark
