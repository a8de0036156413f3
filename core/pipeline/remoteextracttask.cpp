#include "core/pipeline/remoteextracttask.h"

#include "core/prompting/corroboration.h"
#include "core/prompting/replies.h"
#include "core/prompting/request.h"
#include "core/providers/catalogue.h"
#include "core/review/records.h"
#include "core/store/jobstore.h"
#include "core/store/supplierstore.h"
#include "core/store/workspace.h"
#include "core/suppliers/lessons.h"
#include "core/suppliers/supplierindexes.h"

#include <QCryptographicHash>

namespace earmark {
namespace {

/// About 25 minutes of talk. A part that the model refuses as too long is halved.
constexpr qsizetype MostWords = 4000;
constexpr qsizetype FewestWords = 100;

} // namespace

RemoteExtractTask::RemoteExtractTask(Workspace &workspace, const Job &job, ProviderLinks &links,
                                     SupplierIndexes &suppliers)
    : RemoteTask(workspace, job, links)
    , m_suppliers(suppliers)
{
}

void RemoteExtractTask::begin()
{
    const auto load = [this] {
        return loadRecord(workspace(), recording().id).transform([this](const Record &record) {
            prepare(record);
        });
    };
    proceed(workspace().database().read(load), [this] { goOn(); });
}

void RemoteExtractTask::prepare(const Record &record)
{
    const auto byDevice = workspace().readings().extraction(record.extraction);
    // What a person has meanwhile decided needs no more reading.
    if (!byDevice || record.decision.state != ReviewState::Open)
        return;
    m_byDevice = *byDevice;
    m_form = record.form;
    m_shown.emplace(*record.transcript, *m_form);
    const WordRange all{0, record.transcript->words.size()};
    m_parts = m_shown->divide(record.parts.value(0, all), MostWords);
}

void RemoteExtractTask::goOn()
{
    if (m_parts.isEmpty()) {
        emit finished([this] { return store(); });
        return;
    }
    const Prompt prompt = promptFor(m_parts.first());
    const auto stored = [&] { return workspace().readings().reply(job().id, prompt.key); };
    proceed(workspace().database().read(stored), [&](const std::optional<QJsonObject> &reply) {
        if (reply)
            proceed(reply->isEmpty() ? halvePart() : take(*reply), [this] { goOn(); });
        else
            conversation().open([this, prompt] { ask(prompt); });
    });
}

void RemoteExtractTask::ask(const Prompt &prompt)
{
    const auto *model = conversation().api<LanguageApi>();
    if (!model) {
        return conversation().end(
            {ErrorKind::Capability, tr("%1 is not a language model.").arg(job().lane)});
    }
    Exchange<QJsonObject> exchange = model->complete(prompt);
    exchange.alsoReads = LanguageApi::isTooLong;
    // The reply is validated within the call, so that the ledger shows one that made no sense.
    // A refusal as too long is stored as an empty reply, which no valid one is.
    exchange.read = [this, read = exchange.read](const HttpReply &reply) {
        const Sequel<QJsonObject> answer = reply.isSuccess() ? read(reply) : QJsonObject();
        return answer.and_then([&](const auto &json) {
            const auto &object = std::get<QJsonObject>(json);
            const Result<> taken = reply.isSuccess() ? take(object) : halvePart();
            return taken.and_then([&] { return answer; });
        });
    };
    conversation().follow<QJsonObject>(
        exchange, [this, key = prompt.key](const QJsonObject &reply) {
            const auto keep = [&] {
                if (workspace().jobs().isCurrent(job()))
                    workspace().readings().addReply(job().id, key, reply);
            };
            proceed(workspace().database().write(keep, Durability::Synced), [&] {
                const qsizetype words = m_shown->transcript().words.size();
                if (!m_parts.isEmpty() && !reply.isEmpty())
                    emit progressed(double(m_parts.first().first) / double(words));
                goOn();
            });
        });
}

Result<> RemoteExtractTask::take(const QJsonObject &reply)
{
    return readReply(reply, *m_form, *m_shown, m_parts.takeFirst())
        .transform([this](const Sheet &part) { appendPart(m_byModel, part, *m_form); });
}

Result<> RemoteExtractTask::halvePart()
{
    const WordRange part = m_parts.takeFirst();
    if (part.count < 2 * FewestWords)
        return fail(ErrorKind::Capability, tr("The model’s context is too small for this form."));
    m_parts = m_shown->divide(part, (part.count + 1) / 2) + m_parts;
    return {};
}

Result<> RemoteExtractTask::store()
{
    workspace().readings().dropPieces(job().id);
    if (m_byModel == Sheet())
        return {};
    Setting setting = settingOf(recording());
    setting.suppliers = m_suppliers.of(recording().tenant);
    applyLessons(workspace().suppliers(recording().tenant), *m_form, m_byModel);

    Extraction extraction = m_byDevice.extraction;
    extraction.sheet = corroborate(m_byModel, extraction.sheet, *m_form, setting);
    extraction.questions.clear();
    extraction.reader = {job().lane, conversation().provider().model};
    workspace().readings().addExtraction(recording().id, m_byDevice.transcript, m_byDevice.formHash,
                                         extraction);
    return refreshRecord(workspace(), recording().id).transform([](const Record &) {});
}

Prompt RemoteExtractTask::promptFor(WordRange part)
{
    const Provider &provider = conversation().provider();
    Prompt prompt{instructionsFor(*m_form, settingOf(recording())), m_shown->textOf(part),
                  schemaFor(*m_form)};
    // Vendors' models think at length before they answer, and other servers may have little room.
    if (isAtVendor(provider))
        prompt.maxTokens *= 4;
    const QString content =
        provider.model + m_byDevice.formHash + prompt.instructions + prompt.text;
    prompt.key = QString("%1-%2-%3")
                     .arg(job().record.toString(QUuid::WithoutBraces))
                     .arg(job().id)
                     .arg(QCryptographicHash::hash(content.toUtf8(), QCryptographicHash::Sha256)
                              .first(8)
                              .toHex());
    return prompt;
}

} // namespace earmark
