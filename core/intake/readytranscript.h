#pragma once

#include "core/model/result.h"
#include "core/model/transcript.h"

namespace earmark {

/// Reads WebVTT, SRT or plain text, told apart by content. Words share their cue's time by length,
/// as there is no audio to say better. In plain text without time stamps they have no times.
Result<Transcript> readTranscript(const QByteArray &file);

} // namespace earmark
