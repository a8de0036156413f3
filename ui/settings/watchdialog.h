#pragma once

#include "core/intake/intake.h"

#include <QDialog>

namespace earmark {

class Desk;
struct WatchedFolder;

/// Asks how a watched folder's files are to be filed, and says where their audio would go.
class WatchDialog : public QDialog
{
    Q_OBJECT

public:
    WatchDialog(Desk &desk, const WatchedFolder &folder, QWidget *parent);

signals:
    void chosen(const earmark::IntakeOptions &options);
};

} // namespace earmark
