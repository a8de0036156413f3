#pragma once

#include "core/model/form.h"
#include "core/model/recording.h"

#include <QMap>

namespace earmark {

enum class RetainedPart { Audio, Transcript, Record };
template <>
inline constexpr std::array EnumNames<RetainedPart>{"audio", "transcripts", "records"};

/// For how many days after a recording was added each part is kept. One with no clock stays.
using Clocks = QMap<RetainedPart, int>;
using Retention = QMap<DataClass, Clocks>;

inline constexpr int LongestRetentionDays = 36'500;

/// A part of a record whose time is up.
struct Expiry
{
    RecordId id;
    QString name;
    DataClass dataClass = DataClass::General;
    RetainedPart part = RetainedPart::Audio;
    Instant due;
    bool isUnreviewed = false;
};

} // namespace earmark
