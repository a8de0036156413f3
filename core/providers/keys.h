#pragma once

#include "core/model/provider.h"

#include <QFuture>

namespace earmark {

/// The provider's key, from its environment variable or the keyring; empty if it has neither.
/// The keyring may be slow, or ask to be unlocked, so it is read on another thread.
QFuture<Result<QString>> keyOf(const Provider &provider);

/// A random secret in the form that Standard Webhooks gives them.
QString newWebhookSecret();

} // namespace earmark
