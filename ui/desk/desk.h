#pragma once

#include "core/intake/intake.h"
#include "core/model/form.h"
#include "core/pipeline/queueservice.h"

#include <QPointer>

#include <atomic>

namespace earmark {

class TeamService;
class WorkspaceThread;

/// The window's hold on a workspace. Nothing here waits for a disk or a lock.
class Desk : public QObject
{
    Q_OBJECT

public:
    Desk(const QString &workspaceFolder, const QString &modelFolder, QObject *parent = nullptr);
    ~Desk() override;

    QString workspaceFolder() const { return m_workspaceFolder; }
    QString modelFolder() const { return m_modelFolder; }
    QueueService &queue() { return m_queue; }
    TeamService &team() { return *m_team; }
    /// The newest version of each form. Empty until formsChanged().
    const QList<std::shared_ptr<const Form>> &forms() const { return m_forms; }

    /// Runs `work` on the workspace's thread. If `context` still exists then, `done` gets the
    /// Result, always from the event loop and in the order of asking.
    template <class Work, class Done>
    void run(QObject *context, Work work, Done done)
    {
        runOn(*m_records, context, std::move(work), std::move(done));
    }

    /// Like run(), for reading so much that a person's edit should not queue behind it.
    template <class Work, class Done>
    void survey(QObject *context, Work work, Done done)
    {
        runOn(*m_surveys, context, std::move(work), std::move(done));
    }

    /// Like run(), for work that may wait on a provider or the keyring.
    template <class Work, class Done>
    void runAside(QObject *context, Work work, Done done)
    {
        runOn(*m_aside, context, std::move(work), std::move(done));
    }

    /// Like run(), for work whose failure only needs showing. `done` gets the value.
    template <class Work, class Done>
    void fetch(QObject *context, Work work, Done done)
    {
        run(context, std::move(work), [this, done = std::move(done)](const auto &result) {
            if (result)
                done(*result);
            else
                report(result.error());
        });
    }

    /// Makes a request of each record's job, such as earmark::retry.
    void request(Result<> (*request)(Workspace &, RecordId), const QList<RecordId> &ids);

    /// `whenSafe` runs on the intake's thread once every file is in the workspace, even if the
    /// window is closing by then.
    void add(const QStringList &paths, const IntakeOptions &options,
             const std::function<void()> &whenSafe = {});
    bool isAdding() const { return m_intakes > 0; }

    /// Tells this window at once, and every other process, that the records have changed.
    void announce(const QList<RecordId> &ids);
    void report(const Error &error) { emit troubled(error.message); }
    void tell(const QString &news) { emit told(news); }

signals:
    void formsChanged();
    void suppliersChanged();
    void announced(const QList<earmark::RecordId> &ids);
    /// Something went wrong, and the message should stay until it is dismissed.
    void troubled(const QString &message);
    /// Something went well.
    void told(const QString &news);
    void intakeProgressed(qsizetype filesLeft);
    void added(const QList<earmark::RecordId> &ids);

private:
    template <class Work, class Done>
    void runOn(WorkspaceThread &thread, QObject *context, Work work, Done done)
    {
        auto outcome = std::make_shared<std::invoke_result_t<Work, Workspace &>>();
        dispatch(
            thread,
            [outcome, work = std::move(work)](Workspace &workspace) { *outcome = work(workspace); },
            [outcome, done = std::move(done), alive = QPointer(context)](const Result<> &opened) {
                if (!opened)
                    *outcome = std::unexpected(opened.error());
                if (alive)
                    done(*outcome);
            });
    }

    void dispatch(WorkspaceThread &thread, std::function<void(Workspace &)> work,
                  std::function<void(const Result<> &)> done);
    void loadForms();
    void finishIntake(const IntakeReport &report);

    QString m_workspaceFolder;
    QString m_modelFolder;
    QueueService m_queue;
    std::unique_ptr<TeamService> m_team;
    QList<std::shared_ptr<const Form>> m_forms;
    int m_intakes = 0;
    std::atomic_bool m_closing = false;
    std::unique_ptr<WorkspaceThread> m_records;
    std::unique_ptr<WorkspaceThread> m_surveys;
    std::unique_ptr<WorkspaceThread> m_intake; ///< So that a long import never delays a review.
    std::unique_ptr<WorkspaceThread> m_aside;
};

} // namespace earmark
