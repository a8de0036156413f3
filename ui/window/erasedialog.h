#pragma once

#include <QDialog>

namespace earmark {

class QueueModel;
struct ErasurePlan;

/// Asks before erasing. It is the only question of its kind, as all else can be undone.
class EraseDialog : public QDialog
{
    Q_OBJECT

public:
    /// `asked` is how many of the plan's records the person chose.
    EraseDialog(const ErasurePlan &plan, qsizetype asked, const QueueModel &queue, QWidget *parent);
};

} // namespace earmark
