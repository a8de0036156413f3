#pragma once

#include "core/erasure/receipt.h"
#include "ui/settings/section.h"

namespace earmark {

class Button;
class TextTable;

/// The latest erasures, and the receipt of the one that is chosen.
class ErasuresSection : public Section
{
    Q_OBJECT

public:
    explicit ErasuresSection(Desk &desk, QWidget *parent = nullptr);

private:
    void load() override;
    void present();
    const ErasureReceipt *chosen() const;
    void saveReceipt();

    QList<ErasureReceipt> m_receipts;
    TextTable *m_list;
    QWidget *m_lines = nullptr;
    Button *m_retry;
    Button *m_save;
};

} // namespace earmark
