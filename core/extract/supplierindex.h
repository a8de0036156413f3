#pragma once

#include "core/model/supplier.h"

#include <QByteArray>
#include <QHash>

#include <memory>
#include <vector>

namespace earmark {

/// Finds listed suppliers by name, alias or sound. It never changes, so threads can share it.
class SupplierIndex
{
public:
    struct Hit
    {
        const Supplier *supplier = nullptr; ///< Lives as long as the index.
        bool exact = false;  ///< A name or alias, but for case, punctuation and legal form.
        double likeness = 0; ///< Of the sound, from 0 to 1.
        qsizetype first = 0; ///< The first of the words that matched.
        qsizetype end = 0;
    };

    explicit SupplierIndex(QList<Supplier> suppliers);

    /// The suppliers that a name could mean, best first. Exact hits exclude all others.
    QList<Hit> match(const QString &name) const;

    /// The suppliers whose names seem to be said somewhere among these words, best first.
    QList<Hit> search(const QStringList &words) const;

private:
    class NameSound;

    struct Name
    {
        qsizetype supplier = 0;
        std::shared_ptr<const NameSound> sound;
        float weight = 0; ///< Of all its trigrams.
    };

    QList<qsizetype> shortlist(const QByteArray &sound, std::vector<float> &votes) const;
    float rarity(int trigram) const;

    QList<Supplier> m_suppliers;
    QList<Name> m_names;
    QMultiHash<QString, qsizetype> m_namesByLetters;
    std::vector<std::vector<int>> m_namesByTrigram;
};

} // namespace earmark
