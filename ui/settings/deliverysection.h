#pragma once

#include "ui/settings/section.h"

#include <QTimer>

namespace earmark {

class Button;
class TextTable;

/// The webhooks, and the messages that they are still owed.
class DeliverySection : public Section
{
    Q_OBJECT

public:
    explicit DeliverySection(Desk &desk, QWidget *parent = nullptr);

signals:
    /// A webhook is set up and approved as any provider is. With no name, it is a new one.
    void wantsEdited(const QString &webhook);

private:
    struct Overview;

    void load() override;
    void present(const Overview &overview);

    TextTable *m_webhooks;
    TextTable *m_owed;
    Button *m_edit;
    Button *m_retry;
    Button *m_sendAll;
    QTimer m_reload;
};

} // namespace earmark
