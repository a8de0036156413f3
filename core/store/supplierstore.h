#pragma once

#include "core/model/lesson.h"
#include "core/model/recording.h"
#include "core/model/supplier.h"

namespace earmark {

class Database;

/// One tenant's supplier list, and what its accepted records have taught. Names ignore case.
class SupplierStore
{
public:
    SupplierStore(Database &database, const QString &tenant);

    QList<Supplier> all();
    std::optional<Supplier> find(const QString &name);
    /// Adds the supplier, or replaces the one of that name.
    void save(const Supplier &supplier);
    bool remove(const QString &name);
    /// Changes whenever the list does.
    qint64 revision();
    void touch();

    void setLessons(RecordId record, const QList<Lesson> &lessons);
    QList<Lesson> lessons();
    /// What its latest records have shown, the most common first.
    QList<Lesson> recentLessons(const QString &supplier, LessonKind kind);
    QList<Lesson> lessonsWithAlias(const QString &alias);
    /// With no value, all of that kind; with no kind either, all about the supplier.
    int forget(const QString &supplier, std::optional<LessonKind> kind,
               const std::optional<QString> &value);

private:
    Database &m_database;
    QString m_tenant;
};

} // namespace earmark
