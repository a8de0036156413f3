#include "ui/settings/generalsection.h"

#include "core/review/records.h"
#include "core/store/settingsstore.h"
#include "core/store/workspace.h"
#include "ui/desk/desk.h"
#include "ui/settings/settingeditor.h"

namespace earmark {
namespace {

Result<> saveSetting(Workspace &workspace, const SettingSpec &setting, int value)
{
    return workspace.database().write(
        [&] { return workspace.settings().set(setting, QString::number(value)); },
        Durability::Synced);
}

} // namespace

GeneralSection::GeneralSection(Desk &desk, QWidget *parent)
    : Section(desk, "general", tr("General"),
              tr("These apply to the whole workspace, and are saved as you change them. Empty a "
                 "box to have its usual value back."),
              parent)
{
    QString topic;
    for (const SettingSpec &setting : SettingsStore::known()) {
        if (std::exchange(topic, setting.topic) != setting.topic)
            addHeading(topic);
        auto *editor = new SettingEditor(setting);
        addRow(setting.title, setting.meaning, editor);
        m_editors << editor;
        connect(editor, &SettingEditor::refused, this,
                [this](const Error &error) { conclude(std::unexpected(error)); });
        // Not aside: on the thread that load() uses, no reading can overtake it.
        connect(editor, &SettingEditor::changed, this, [this, &desk, setting](int value) {
            desk.run(this, std::bind_back(saveSetting, setting, value),
                     [this](const Result<> &saved) { conclude(saved); });
        });
    }
    setFocusProxy(m_editors.first());
}

void GeneralSection::load()
{
    desk().fetch(this, loadSettings, [this](const Settings &settings) {
        for (SettingEditor *editor : std::as_const(m_editors))
            editor->present(settings);
    });
}

} // namespace earmark
