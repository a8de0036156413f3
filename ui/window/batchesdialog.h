#pragma once

#include "core/store/batchstore.h"

#include <QDialog>

namespace earmark {

class Banner;
class Button;
class Desk;
class TextTable;

/// The exports that went to a ledger, and the records that have changed since.
class BatchesDialog : public QDialog
{
    Q_OBJECT

public:
    BatchesDialog(Desk &desk, QWidget *parent);

signals:
    void wantsShown(earmark::RecordId id);

private:
    struct Contents;

    void load();
    void present(const Contents &contents);
    void offer();
    void writeAgain();
    void markChosen();

    Desk &m_desk;
    QList<Batch> m_batches;
    TextTable *m_batchList;
    TextTable *m_changed;
    Banner *m_outcome;
    Button *m_write;
    Button *m_open;
    Button *m_corrected;
};

} // namespace earmark
