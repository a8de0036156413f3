#include "ui/desk/desk.h"

#include "core/review/records.h"
#include "core/store/workspacethread.h"
#include "core/team/teamservice.h"

namespace earmark {

Desk::Desk(const QString &workspaceFolder, const QString &modelFolder, QObject *parent)
    : QObject(parent)
    , m_workspaceFolder(workspaceFolder)
    , m_modelFolder(modelFolder)
    , m_queue(workspaceFolder, modelFolder)
    , m_team(std::make_unique<TeamService>(workspaceFolder))
    , m_records(std::make_unique<WorkspaceThread>(workspaceFolder))
    , m_surveys(std::make_unique<WorkspaceThread>(workspaceFolder))
    , m_intake(std::make_unique<WorkspaceThread>(workspaceFolder))
    , m_aside(std::make_unique<WorkspaceThread>(workspaceFolder))
{
    connect(&m_queue, &QueueService::troubled, this, &Desk::report);
    connect(&m_queue, &QueueService::queueChanged, this, &Desk::loadForms);
    m_team->attach(m_queue);
    connect(m_team.get(), &TeamService::listsChanged, this, &Desk::suppliersChanged);
    connect(this, &Desk::suppliersChanged, m_team.get(), &TeamService::poke);
    loadForms();
}

Desk::~Desk()
{
    m_closing = true;
}

void Desk::dispatch(WorkspaceThread &thread, std::function<void(Workspace &)> work,
                    std::function<void(const Result<> &)> done)
{
    thread
        .run([work = std::move(work)](Workspace &workspace) {
            work(workspace);
            return Result<>();
        })
        // then(this, ...) would call at once if the work were already over, out of order.
        .then([this, done = std::move(done)](const Result<> &opened) {
            QMetaObject::invokeMethod(this, [done, opened] { done(opened); }, Qt::QueuedConnection);
        });
}

void Desk::loadForms()
{
    fetch(this, &earmark::loadForms, [this](const QList<std::shared_ptr<const Form>> &forms) {
        m_forms = forms;
        emit formsChanged();
    });
}

void Desk::announce(const QList<RecordId> &ids)
{
    emit announced(ids);
    m_queue.announce(ids);
}

void Desk::request(Result<> (*request)(Workspace &, RecordId), const QList<RecordId> &ids)
{
    const auto askEach = [request, ids](Workspace &workspace) {
        Result<> outcome;
        for (const RecordId id : ids) {
            if (const Result<> asked = request(workspace, id); !asked)
                outcome = asked;
        }
        return outcome;
    };
    run(this, askEach, [this, ids](const Result<> &outcome) {
        announce(ids);
        if (!outcome)
            report(outcome.error());
    });
}

void Desk::add(const QStringList &paths, const IntakeOptions &options,
               const std::function<void()> &whenSafe)
{
    const auto onBatch = [this](const QList<RecordId> &batch, qsizetype filesLeft) {
        QMetaObject::invokeMethod(this, [this, batch, filesLeft] {
            announce(batch);
            emit intakeProgressed(filesLeft);
        });
        return !m_closing;
    };
    const auto addAll = [=](Workspace &workspace) {
        Result<IntakeReport> intake = addFiles(workspace, paths, options, onBatch);
        if (whenSafe && intake && intake->records.size() == paths.size())
            whenSafe();
        return intake;
    };
    ++m_intakes;
    emit intakeProgressed(paths.size());
    runOn(*m_intake, this, addAll, [this](const Result<IntakeReport> &intake) {
        --m_intakes;
        emit intakeProgressed(0);
        if (intake)
            finishIntake(*intake);
        else
            report(intake.error());
    });
}

void Desk::finishIntake(const IntakeReport &report)
{
    constexpr qsizetype MostRefusals = 3;
    QStringList refusals;
    for (const Error &refusal : report.refusals.mid(0, MostRefusals))
        refusals << refusal.message;
    if (const qsizetype more = report.refusals.size() - MostRefusals; more > 0)
        refusals << tr("Other files that could not be added: %L1.").arg(more);
    refusals << report.notices;
    if (!refusals.isEmpty())
        emit troubled(refusals.join(u'\n'));

    if (report.records.isEmpty())
        return;
    if (report.alreadyThere > 0) {
        const qsizetype fresh = report.records.size() - report.alreadyThere;
        tell(tr("Added: %L1. Already here: %L2.").arg(fresh).arg(report.alreadyThere));
    }
    emit added(report.records);
}

} // namespace earmark
