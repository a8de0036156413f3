#pragma once

#include "core/model/record.h"

/// What a request to erase comes to. Nothing here changes anything.
namespace earmark {

class Workspace;

struct ErasurePlan
{
    /// Those asked for, and those that a split has left with the same words.
    QList<Recording> records;
    /// Other parts of the same split recordings. They stay, but their audio has to go.
    QList<Recording> silenced;

    QList<RecordId> ids() const;
};

/// Each part that is given narrows the choice.
struct ErasureFilter
{
    std::optional<QString> tenant;
    std::optional<QString> formId;
    /// Such as a candidate's name: the whole of the form's headline field, in any letter case.
    std::optional<QString> headline;
};

Result<ErasurePlan> planErasure(Workspace &workspace, const QList<RecordId> &ids);

/// Refuses a filter that matches nothing, or a headline that several tenants have.
Result<ErasurePlan> planErasure(Workspace &workspace, const ErasureFilter &filter);

} // namespace earmark
