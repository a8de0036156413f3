#include "core/pipeline/pipeline.h"

#include "core/model/lane.h"
#include "core/pipeline/delivertask.h"
#include "core/pipeline/embedtask.h"
#include "core/pipeline/extracttask.h"
#include "core/pipeline/heartask.h"
#include "core/pipeline/listentask.h"
#include "core/pipeline/readtexttask.h"
#include "core/pipeline/remotedeletetask.h"
#include "core/pipeline/remoteextracttask.h"
#include "core/pipeline/remoteheartask.h"
#include "core/store/providerstore.h"
#include "core/store/workspace.h"

#include <QThread>

namespace earmark {
namespace {

// Text jobs are so brief that several for each core are needed to fill a transaction.
constexpr int TextJobsPerCore = 8;

} // namespace

Pipeline::Pipeline(Workspace &workspace, const QString &modelFolder)
    : m_workspace(workspace)
    , m_models(modelFolder)
    , m_carefulModels(modelFolder, speechCatalogue(Ear::Careful))
    , m_embeddingModel(modelFolder, embeddingCatalogue())
    , m_engine(modelFolder)
{
    // Whatever is there was left by a crash.
    QDir(workspace.outgoingFolder()).removeRecursively();
}

int Pipeline::capacity(const QString &lane)
{
    if (lane == TeamLane)
        return 0;
    if (isProviderLane(lane))
        return m_workspace.providers().find(lane).value_or(Provider()).concurrency;
    return lane == TextLane ? TextJobsPerCore * QThread::idealThreadCount() : Engine::capacity();
}

std::unique_ptr<Task> Pipeline::createTask(const Job &job)
{
    switch (job.stage) {
    case Stage::Transcribe:
        if (job.lane == TextLane)
            return std::make_unique<ReadTextTask>(m_workspace, job);
        if (isProviderLane(job.lane))
            return std::make_unique<RemoteHearTask>(m_workspace, job, m_links, m_engine, m_models);
        return std::make_unique<HearTask>(m_workspace, job, m_engine,
                                          job.lane == CarefulEngine ? m_carefulModels : m_models);
    case Stage::Extract:
        if (job.lane == EmbeddingLane)
            return std::make_unique<EmbedTask>(m_workspace, job, m_engine, m_embeddingModel);
        if (isProviderLane(job.lane))
            return std::make_unique<RemoteExtractTask>(m_workspace, job, m_links, m_suppliers);
        return std::make_unique<ExtractTask>(m_workspace, job, m_models, m_suppliers);
    case Stage::Delete:
        return std::make_unique<RemoteDeleteTask>(m_workspace, job, m_links);
    case Stage::Deliver:
        return std::make_unique<DeliverTask>(m_workspace, job, m_links);
    case Stage::Listen:
        return std::make_unique<ListenTask>(m_workspace, job, m_engine, m_models);
    }
    Q_UNREACHABLE_RETURN(nullptr);
}

} // namespace earmark
