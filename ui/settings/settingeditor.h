#pragma once

#include "core/store/settingsstore.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;

namespace earmark {

/// One setting, as a switch or as a number in the unit that people think of it in.
class SettingEditor : public QWidget
{
    Q_OBJECT

public:
    explicit SettingEditor(const SettingSpec &setting, QWidget *parent = nullptr);

    /// Never replaces what is being typed.
    void present(const Settings &settings);

signals:
    void changed(int value);
    void refused(const earmark::Error &error);

private:
    QString spell(int value) const;
    void commit();

    SettingSpec m_setting;
    int m_value;
    QCheckBox *m_switch = nullptr;
    QLineEdit *m_number = nullptr;
};

} // namespace earmark
