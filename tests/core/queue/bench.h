#pragma once

#include "core/queue/scheduler.h"
#include "core/store/jobstore.h"
#include "tests/support/desk.h"

#include <QPointer>

namespace earmark::test {

/// Tasks that end when and how the test says.
class ManualStages : public Stages
{
public:
    int capacity(const QString &) override { return slotCount; }

    std::unique_ptr<Task> createTask(const Job &job) override
    {
        struct Waiting : Task
        {
            void start() override {}
        };
        auto task = std::make_unique<Waiting>();
        started.append(job.record);
        tasks[job.record] = task.get();
        return task;
    }

    int slotCount = 2;
    QList<RecordId> started;
    QHash<RecordId, QPointer<Task>> tasks;
};

struct Bench : Desk
{
    void finish(RecordId id, const Result<Commit> &outcome = [] { return Result<>(); })
    {
        emit stages.tasks[id]->finished(outcome);
        scheduler->turn();
    }

    /// Leaves the rows as a process that was killed would.
    void crashAndRestart()
    {
        const QList<Job> running =
            must(workspace().database().read([this] { return workspace().jobs().running(); }));
        scheduler = std::make_unique<Scheduler>(workspace(), stages);
        must(workspace().database().write([&] {
            for (const Job &job : running)
                workspace().jobs().change(record(job.record).job, job);
        }));
        scheduler->turn();
    }

    Job job(RecordId id) { return record(id).job; }

    ManualStages stages;
    std::unique_ptr<Scheduler> scheduler = std::make_unique<Scheduler>(workspace(), stages);
};

} // namespace earmark::test
