#pragma once

#include "core/providers/adapter.h"

namespace earmark {

std::unique_ptr<Adapter> makeAmazon(const Provider &provider, const QString &key);
std::unique_ptr<Adapter> makeAnthropic(const Provider &provider, const QString &key);
std::unique_ptr<Adapter> makeAssemblyAi(const Provider &provider, const QString &key);
std::unique_ptr<Adapter> makeAzure(const Provider &provider, const QString &key);
std::unique_ptr<Adapter> makeDeepgram(const Provider &provider, const QString &key);
std::unique_ptr<Adapter> makeGemini(const Provider &provider, const QString &key);
std::unique_ptr<Adapter> makeGoogle(const Provider &provider, const QString &key);
std::unique_ptr<Adapter> makeInfrai(const Provider &provider, const QString &key);
std::unique_ptr<Adapter> makeOpenAi(const Provider &provider, const QString &key);
std::unique_ptr<Adapter> makeOpenAiChat(const Provider &provider, const QString &key);
std::unique_ptr<Adapter> makeWebhook(const Provider &provider, const QString &key);

} // namespace earmark
