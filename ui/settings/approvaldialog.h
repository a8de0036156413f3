#pragma once

#include "core/model/provider.h"

#include <QDialog>

namespace earmark {

class Desk;
class RetentionEditor;
class Workspace;

/// Says where a class of data would go, and asks on what terms, and how long we keep it ourselves.
class ApprovalDialog : public QDialog
{
    Q_OBJECT

public:
    ApprovalDialog(Desk &desk, const Provider &provider, DataClass dataClass, QWidget *parent);

    std::function<Result<>(Workspace &)> savingClocks() const;

signals:
    void approved(const earmark::DataTerms &terms);

private:
    RetentionEditor *m_clocks;
};

} // namespace earmark
