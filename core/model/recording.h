#pragma once

#include "core/model/names.h"
#include "core/model/timespan.h"

#include <QDate>
#include <QLocale>
#include <QUuid>

namespace earmark {

using RecordId = QUuid;

/// Where a provider could be named, this names the device.
inline constexpr QLatin1StringView OnDevice("local");
inline constexpr QLatin1StringView DefaultTenant("default");
inline constexpr QLatin1StringView DefaultForm("invoice");

enum class Medium { Audio, Text };
template <>
inline constexpr std::array EnumNames<Medium>{"audio", "text"};

enum class DateSource { ModificationTime, Tags, Person };
template <>
inline constexpr std::array EnumNames<DateSource>{"modification_time", "tags", "person"};

/// A file that was added, and how it is to be read.
struct Recording
{
    RecordId id;
    QString name; ///< The file's name when it was added.
    QByteArray sha256;
    Medium medium = Medium::Audio;
    QString tenant;
    QString formId;
    QString engine;
    QString extractor;
    QLocale locale;
    QDate recorded;
    DateSource recordedSource = DateSource::ModificationTime;
    std::optional<Millis> duration; ///< Known once it has been heard.
    Instant added;
    std::optional<Instant> copyRemoved; ///< When the workspace's copy of the file went, for good.
    std::optional<Instant> transcriptRemoved;
};

} // namespace earmark
