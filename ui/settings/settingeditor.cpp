#include "ui/settings/settingeditor.h"

#include "ui/parts/label.h"
#include "ui/parts/layout.h"

#include <QCheckBox>
#include <QLineEdit>

namespace earmark {

SettingEditor::SettingEditor(const SettingSpec &setting, QWidget *parent)
    : QWidget(parent)
    , m_setting(setting)
    , m_value(Settings().*setting.member)
{
    setFixedWidth(6 * controlHeight());
    if (setting.isSwitch()) {
        m_switch = new QCheckBox;
        setLayout(row({m_switch, Stretch()}));
        setFocusProxy(m_switch);
        connect(m_switch, &QCheckBox::clicked, this, [this](bool isOn) { emit changed(isOn); });
    } else {
        m_number = new QLineEdit(spell(m_value));
        m_number->setPlaceholderText(spell(m_value));
        m_number->setAlignment(Qt::AlignRight);
        m_number->setFixedWidth(3 * controlHeight());
        setLayout(row({m_number, Grow{new Label(setting.unit, TextStyle::Body, Tone::Muted)}}));
        setFocusProxy(m_number);
        connect(m_number, &QLineEdit::editingFinished, this, &SettingEditor::commit);
    }
    focusProxy()->setObjectName(setting.name);
}

void SettingEditor::present(const Settings &settings)
{
    m_value = settings.*m_setting.member;
    if (m_switch)
        m_switch->setChecked(m_value != 0);
    else if (!m_number->isModified() && m_number->text() != spell(m_value))
        m_number->setText(spell(m_value));
}

QString SettingEditor::spell(int value) const
{
    QLocale plain;
    plain.setNumberOptions(QLocale::OmitGroupSeparator);
    return plain.toString(double(value) / m_setting.perUnit, 'g', m_setting.perUnit == 1 ? 10 : 6);
}

void SettingEditor::commit()
{
    if (!m_number->isModified())
        return;
    const QString typed = m_number->text().trimmed();
    bool isNumber = true;
    const double value = typed.isEmpty()
                             ? Settings().*m_setting.member
                             : std::round(QLocale().toDouble(typed, &isNumber) * m_setting.perUnit);
    if (isNumber && value >= m_setting.minimum && value <= std::numeric_limits<int>::max()) {
        m_value = int(value);
        emit changed(m_value);
    } else {
        emit refused({.message = tr("“%1” takes a number from %2 to %3, so it stays as it was.")
                                     .arg(m_setting.title, spell(m_setting.minimum),
                                          spell(std::numeric_limits<int>::max()))});
    }
    m_number->setText(spell(m_value));
}

} // namespace earmark
