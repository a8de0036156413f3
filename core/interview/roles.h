#pragma once

#include "core/model/transcript.h"

namespace earmark {

/// Gives every word to role::Interviewer or role::Candidate. Each speaker's role comes from how
/// they talk, so any number may be interviewing. Without speakers, each sentence is guessed.
QList<Turn> findRoles(const Transcript &transcript);

/// Whether its words have two speakers or more, so that findRoles() need not guess.
bool tellsSpeakersApart(const Transcript &transcript);

} // namespace earmark
