#include "ui/window/alerts.h"

#include "core/pipeline/providersetup.h"
#include "core/watch/watchedfolders.h"
#include "ui/desk/desk.h"

#include <QDir>

namespace earmark {
namespace {

Result<QStringList> loadTroubles(Workspace &workspace)
{
    return listProviders(workspace).and_then([&](const QList<ProviderOverview> &providers) {
        return loadWatchedFolders(workspace).transform([&](const QList<WatchedFolder> &folders) {
            QStringList troubles;
            for (const WatchedFolder &folder : folders) {
                if (!folder.trouble.isEmpty())
                    troubles << Alerts::tr("The watched folder %1: %2")
                                    .arg(QDir(folder.path).dirName(), folder.trouble);
            }
            for (const ProviderOverview &overview : providers) {
                if (!overview.lane.rollback.isEmpty())
                    troubles << Alerts::tr("%1 was set aside, so new recordings go elsewhere. %2")
                                    .arg(overview.provider.name, overview.lane.rollback);
            }
            return troubles;
        });
    });
}

} // namespace

Alerts::Alerts(Desk &desk, QObject *parent)
    : QObject(parent)
    , m_desk(desk)
{
    connect(&desk.queue(), &QueueService::queueChanged, this, &Alerts::load);
    load();
}

void Alerts::load()
{
    m_desk.fetch(this, loadTroubles, [this](const QStringList &troubles) { present(troubles); });
}

void Alerts::present(const QStringList &troubles)
{
    if (std::exchange(m_standing, troubles) == troubles)
        return;
    emit withdrawn(std::exchange(m_told, troubles.join(u'\n')));
    if (!troubles.isEmpty())
        m_desk.report({.message = m_told});
}

} // namespace earmark
