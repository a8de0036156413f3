#pragma once

#include "core/model/embedding.h"
#include "core/model/field.h"
#include "core/model/form.h"

namespace earmark {

/// A transcript, and who is who in it.
class Interview
{
public:
    /// `assigned` is what people have said about who spoke. It outranks the roles that are found.
    Interview(const Transcript &transcript, const QList<Turn> &assigned, const Form &form);

    /// The texts whose embeddings score() needs, each once.
    QStringList texts() const;

    /// Adds the roles that were found, and fills every score field. Each is doubtful with a
    /// suggestion and its evidence, doubtful with only passages that might bear on it, or missing.
    void score(const Embeddings &embeddings, Extraction &extraction) const;

private:
    QList<Turn> m_roles;
    Transcript m_transcript; ///< Its speakers are roles.
    QList<FieldSpec> m_criteria;
    bool m_rolesAreGuessed;
};

} // namespace earmark
