#pragma once

#include "core/model/lesson.h"
#include "core/model/result.h"
#include "core/model/supplier.h"

/// What a person can do with a tenant's supplier list. Nothing else ever adds to it.
namespace earmark {

class Workspace;

struct SupplierImport
{
    qsizetype added = 0;
    qsizetype updated = 0;
    qsizetype unchanged = 0;
    QStringList notices; ///< For the person who chose the file.
};

/// Adds a CSV file's suppliers. For one already listed, a blank cell leaves what is there.
Result<SupplierImport> importSuppliers(Workspace &workspace, const QString &tenant,
                                       const QString &path);

/// In the order of their names.
Result<QList<Supplier>> loadSuppliers(Workspace &workspace, const QString &tenant);

/// Adds a supplier, or with `formerName` replaces that one.
Result<> saveSupplier(Workspace &workspace, const QString &tenant, Supplier supplier,
                      const QString &formerName = {});
Result<> removeSupplier(Workspace &workspace, const QString &tenant, const QString &name);

Result<QList<Lesson>> loadLessons(Workspace &workspace, const QString &tenant);

/// Removes one lesson, all of a kind, or all about a supplier.
Result<> forgetLessons(Workspace &workspace, const QString &tenant, const QString &supplier,
                       std::optional<LessonKind> kind = {},
                       const std::optional<QString> &value = {});

} // namespace earmark
