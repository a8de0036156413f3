#pragma once

#include "core/model/form.h"
#include "core/model/recording.h"
#include "core/model/result.h"

#include <QCoreApplication>
#include <QHash>

namespace earmark {

class Database;

struct StoredForm
{
    QString hash; ///< Of its file. This is what names a version.
    std::shared_ptr<const Form> form;
};

/// Every version of every form. A version never changes, so each is parsed once.
class FormStore
{
    Q_DECLARE_TR_FUNCTIONS(FormStore)

public:
    explicit FormStore(Database &database);

    /// Makes this file its form's newest version. One that is behind the newest is refused.
    Result<StoredForm> add(const QByteArray &file);
    Result<> addBuiltIn();

    QStringList ids();
    QString idOf(const QString &hash);
    Result<StoredForm> newest(const QString &id);
    Result<StoredForm> version(const QString &hash);
    QByteArray file(const QString &hash);
    /// The records of this form that were last read under another of its versions.
    QList<RecordId> recordsBehind(const StoredForm &newest);

private:
    Database &m_database;
    QHash<QString, std::shared_ptr<const Form>> m_parsed;
};

} // namespace earmark
