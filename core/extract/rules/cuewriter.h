#pragma once

#include "core/extract/rules/rules.h"

#include <QJsonObject>

namespace earmark::reading {

/// Writes out a form file's phrases in full, and adds them to the rules.
///
/// In a phrase, "(a|b|)" is any one of the choices, "{name}" is any entry of the form's `terms`,
/// and a leading "_" marks a phrase that follows its value.
class CueWriter
{
public:
    static constexpr qsizetype MaxPhrases = 20'000;

    CueWriter(FormRules &rules, const QJsonObject &terms);

    /// Gives the first phrase that cannot be written out, if any.
    std::optional<QString> add(const QStringList &phrases, const Cue &cue);

private:
    bool expand(const QString &phrase, Cue cue, int depth);

    FormRules &m_rules;
    QJsonObject m_terms;
};

} // namespace earmark::reading
