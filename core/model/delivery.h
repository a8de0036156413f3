#pragma once

#include "core/model/job.h"

namespace earmark {

enum class DeliveryEvent { Accepted, Withdrawn, Erased };
template <>
inline constexpr std::array EnumNames<DeliveryEvent>{"record.accepted", "record.withdrawn",
                                                     "record.erased"};

/// One message about one record for one webhook, which is its job's lane.
struct Delivery
{
    DeliveryEvent event = DeliveryEvent::Accepted;
    QUuid id;   ///< The same in every attempt. For a decision, it is that review entry's.
    Instant at; ///< Of the event.
    Job job;
    std::optional<Instant> delivered;
};

} // namespace earmark
