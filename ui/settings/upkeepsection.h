#pragma once

#include "core/upkeep/backup.h"
#include "core/upkeep/doctor.h"
#include "ui/settings/section.h"

namespace earmark {

/// Backs the workspace up, restores it and checks it, one at a time. Its actions() do each.
class UpkeepSection : public Section
{
    Q_OBJECT

public:
    explicit UpkeepSection(Desk &desk, QWidget *parent = nullptr);

private:
    void load() override;
    void backUpInto(const QString &parentFolder);
    void restoreFrom(const QString &backup);
    void check();
    /// With no text, the work is over.
    void setBusy(const QString &text);
    /// `news` takes the number of records.
    void report(const Result<BackupReport> &outcome, const QString &news);
    void present(const QList<Finding> &findings);

    Label *m_latest = nullptr;
    QWidget *m_findings = nullptr;
};

} // namespace earmark
