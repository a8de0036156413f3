#pragma once

#include "core/model/names.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace earmark::reading {

/// Whether the text can be the id of a form, or the key of a field.
bool isIdentifier(const QString &text);

/// With its spacing tidied, or `otherwise` if there is none.
QString textOr(const QJsonValue &text, const QString &otherwise = {});

/// Takes values out of a form file, and checks the shape of each. It reads on past a fault, and
/// keeps the first.
class FileCheck
{
    Q_DECLARE_TR_FUNCTIONS(FileCheck)

public:
    const std::optional<QString> &fault() const { return m_fault; }

    bool require(bool holds, const QString &fault);
    /// `allowed` has spaces between the keys.
    void allowKeys(const QJsonObject &object, const QString &allowed);
    QList<QJsonObject> objects(const QJsonObject &parent, const QString &key);
    QString identifier(const QJsonObject &object, const QString &key);

    template <NamedEnum Enum>
    Enum named(const QJsonObject &object, const QString &key)
    {
        const auto value = fromName<Enum>(object[key].toString());
        const QStringList names(EnumNames<Enum>.begin(), EnumNames<Enum>.end());
        require(value.has_value(), tr("“%1” must be one of %2, not “%3”.")
                                       .arg(key, names.join(", "), object[key].toString()));
        return value.value_or(Enum{});
    }

private:
    void requireShape(const QString &key, const QJsonValue &value);

    std::optional<QString> m_fault;
};

} // namespace earmark::reading
