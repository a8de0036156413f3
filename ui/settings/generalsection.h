#pragma once

#include "ui/settings/section.h"

namespace earmark {

class SettingEditor;

/// Every setting that the `settings` command knows. Each is saved as it is changed.
class GeneralSection : public Section
{
    Q_OBJECT

public:
    explicit GeneralSection(Desk &desk, QWidget *parent = nullptr);

protected:
    void load() override;

private:
    QList<SettingEditor *> m_editors;
};

} // namespace earmark
