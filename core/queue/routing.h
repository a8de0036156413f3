#pragma once

#include "core/model/form.h"
#include "core/model/job.h"

/// Who transcribes or reads, when it cannot be the one that was asked for. Use inside a
/// transaction.
namespace earmark {

class Workspace;

struct Route
{
    QString engine;
    QString notice; ///< Tells a person why it is not the one they named. Empty if it is.
};

/// The lane of a recording's first job.
inline QString hearingLaneOf(const Recording &recording)
{
    return recording.medium == Medium::Text ? TextLane : recording.engine;
}

/// Whether the name is the device's or a speech provider's.
Result<> checkEngine(Workspace &workspace, const QString &engine);

/// Whether the name is the device's or a language model's.
Result<> checkExtractor(Workspace &workspace, const QString &extractor);

/// Where a new job goes: to the engine named or, once that was rolled back, to the approved
/// provider added before it, and in the end to the device.
Route routeFor(Workspace &workspace, const QString &engine, DataClass dataClass);

/// Likewise for an extractor, for which only another language model or the device stands in.
Route routeForText(Workspace &workspace, const QString &extractor, DataClass dataClass);

/// The next approved provider for a job whose own lacks the capability. Each is tried once.
std::optional<QString> nextProviderFor(Workspace &workspace, const Job &job);

} // namespace earmark
