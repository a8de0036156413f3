#include "ui/settings/deliverysection.h"

#include "core/pipeline/providersetup.h"
#include "core/pipeline/requests.h"
#include "core/review/outbox.h"
#include "core/store/deliverystore.h"
#include "core/store/recordingstore.h"
#include "core/store/workspace.h"
#include "ui/desk/desk.h"
#include "ui/parts/button.h"
#include "ui/parts/layout.h"
#include "ui/parts/texttable.h"

using namespace std::chrono_literals;

namespace earmark {
namespace {

constexpr qsizetype MostListed = 200;

QString stateOf(const Job &job)
{
    const QString cause = job.failure.value_or(Error()).message;
    return (job.state == JobState::Failed ? DeliverySection::tr("Failed. %1")
                                          : DeliverySection::tr("Waiting. %1"))
        .arg(cause);
}

} // namespace

struct DeliverySection::Overview
{
    QList<TextTable::Row> webhooks;
    QList<TextTable::Row> owed;
    bool hasFailures = false;

    static Result<Overview> load(Workspace &workspace);
    void addOwed(Workspace &workspace);
};

Result<DeliverySection::Overview> DeliverySection::Overview::load(Workspace &workspace)
{
    return listProviders(workspace).and_then([&](const QList<ProviderOverview> &providers) {
        Overview overview;
        for (const ProviderOverview &known : providers) {
            const Provider &provider = known.provider;
            if (provider.isWebhook()) {
                overview.webhooks.append(
                    {provider.name,
                     {provider.name, provider.url.host(),
                      provider.tenant.isEmpty() ? tr("All") : provider.tenant, known.condition()}});
            }
        }
        return workspace.database().read([&] {
            overview.addOwed(workspace);
            return overview;
        });
    });
}

void DeliverySection::Overview::addOwed(Workspace &workspace)
{
    const QList<Delivery> deliveries = workspace.deliveries().undeliveredSince({});
    hasFailures = std::ranges::contains(deliveries, JobState::Failed,
                                        [](const Delivery &owing) { return owing.job.state; });
    const std::array events{tr("Accepted"), tr("Withdrawn"), tr("Erased")};
    for (const Delivery &delivery : deliveries.mid(0, MostListed)) {
        const Job &job = delivery.job;
        const Result<Recording> recording = workspace.recordings().find(job.record);
        owed.append({QString::number(job.id),
                     {recording ? recording->name : tr("An erased record"), job.lane,
                      events.at(std::size_t(delivery.event)), stateOf(job)}});
    }
}

DeliverySection::DeliverySection(Desk &desk, QWidget *parent)
    : Section(desk, "delivery", tr("Webhooks"),
              tr("Each record that you accept goes, signed, to the webhooks that are approved for "
                 "its class of data. They also hear when it is reopened or erased."),
              parent)
    , m_webhooks(new TextTable("webhooks", tr("Webhooks"),
                               {tr("Name"), tr("Server"), tr("Tenant"), tr("Condition")}))
    , m_owed(new TextTable("owed", tr("Not yet delivered"),
                           {tr("Recording"), tr("Webhook"), tr("Event"), tr("State")}))
    , m_edit(makeButton("editWebhook", tr("Change or Approve…")))
    , m_retry(makeButton("retryDeliveries", tr("Try Again")))
    , m_sendAll(makeButton("deliverAll", tr("Send")))
{
    auto *create = makeButton("newWebhook", tr("New Webhook…"));
    m_webhooks->setEmptyText(tr("There is no webhook."));
    m_webhooks->setFixedHeight(4 * controlHeight());
    m_owed->setEmptyText(tr("Nothing is waiting."));
    m_owed->setFixedHeight(6 * controlHeight());
    add(row({create, Stretch(), m_edit}));
    add(m_webhooks);
    addRow(tr("Send earlier records"),
           tr("Those that were accepted before a webhook was approved. None goes twice."),
           m_sendAll);
    addHeading(m_owed->accessibleName(), {m_retry});
    add(m_owed);

    setFocusProxy(create);

    connect(create, &Button::clicked, this, [this] { emit wantsEdited({}); });
    connect(m_edit, &Button::clicked, this, [this] { emit wantsEdited(m_webhooks->chosenId()); });
    connect(m_retry, &Button::clicked, this, [this] { act(retryDeliveries); });
    connect(m_sendAll, &Button::clicked, this, [this] {
        act(
            [](Workspace &workspace) {
                return deliverAccepted(workspace).transform([](const auto &) {});
            },
            tr("What the webhooks lacked is queued."));
    });
    m_reload.setSingleShot(true);
    m_reload.setInterval(500ms);
    m_reload.callOnTimeout(this, &DeliverySection::load);
    connect(&desk.queue(), &QueueService::recordsChanged, this, [this] {
        if (isVisible() && !m_reload.isActive())
            m_reload.start();
    });
    present({});
}

void DeliverySection::load()
{
    desk().survey(this, Overview::load, [this](const Result<Overview> &overview) {
        if (overview)
            present(*overview);
        else
            conclude(std::unexpected(overview.error()));
    });
}

void DeliverySection::present(const Overview &overview)
{
    m_webhooks->setRows(overview.webhooks);
    m_webhooks->chooseFirstIfNone();
    m_owed->setRows(overview.owed);
    m_edit->setEnabled(!overview.webhooks.isEmpty());
    m_sendAll->setEnabled(!overview.webhooks.isEmpty());
    m_retry->setVisible(overview.hasFailures);
}

} // namespace earmark
