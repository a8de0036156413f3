#pragma once

#include "core/model/retention.h"
#include "ui/settings/section.h"

namespace earmark {

class Button;
class RetentionEditor;
class TextTable;

/// The retention clocks, and what they will remove.
class RetentionSection : public Section
{
    Q_OBJECT

public:
    explicit RetentionSection(Desk &desk, QWidget *parent = nullptr);

private:
    void load() override;
    void present(const QList<Expiry> &expiries);

    RetentionEditor *m_editor;
    Button *m_save;
    Label *m_summary;
    TextTable *m_upcoming;
};

} // namespace earmark
