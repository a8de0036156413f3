#include "ui/settings/settingspage.h"

#include "ui/parts/actions.h"
#include "ui/parts/layout.h"
#include "ui/parts/sidelist.h"
#include "ui/settings/deliverysection.h"
#include "ui/settings/erasuressection.h"
#include "ui/settings/folderssection.h"
#include "ui/settings/generalsection.h"
#include "ui/settings/modelssection.h"
#include "ui/settings/providerspage.h"
#include "ui/settings/retentionsection.h"
#include "ui/settings/teamsection.h"
#include "ui/settings/upkeepsection.h"

#include <QStackedWidget>

using namespace Qt::StringLiterals;

namespace earmark {

SettingsPage::SettingsPage(Desk &desk, QWidget *parent)
    : QWidget(parent)
    , m_list(new SideList("settingsSections", tr("Sections of the settings")))
    , m_sections(new QStackedWidget)
{
    addSection({"showGeneral", tr("&General"), {}, u"sliders"_s}, new GeneralSection(desk));
    addSection({"showFolders", tr("Watched &Folders"), {}, u"folder"_s}, new FoldersSection(desk));
    addSection({"showModels", tr("&Models"), {}, u"sound"_s}, new ModelsSection(desk));
    auto *providers = new ProvidersPage(desk);
    addSection({"showProviders", tr("&Providers"), u"Ctrl+6"_s, u"cloud"_s}, providers);
    auto *delivery = new DeliverySection(desk);
    addSection({"showWebhooks", tr("&Webhooks"), {}, u"send"_s}, delivery);
    connect(delivery, &DeliverySection::wantsEdited, this, [this, providers](const QString &name) {
        m_list->setCurrentRow(m_sections->indexOf(providers));
        providers->editWebhook(name);
    });
    addSection({"showTeam", tr("&Team"), {}, u"team"_s}, new TeamSection(desk));
    addSection({"showRetention", tr("&Retention"), {}, u"waiting"_s}, new RetentionSection(desk));
    addSection({"showErasures", tr("&Erasures"), {}, u"shield"_s}, new ErasuresSection(desk));
    addSection({"showUpkeep", tr("&Backup and Checks"), {}, u"backup"_s}, new UpkeepSection(desk));

    setLayout(row({m_list, upright(), Grow{m_sections}}, 0));
    setFocusProxy(m_list);
    connect(m_list, &QListWidget::currentRowChanged, m_sections, &QStackedWidget::setCurrentIndex);
    m_list->setCurrentRow(0);
}

/// Any widget will do. Its own actions bring it into sight.
void SettingsPage::addSection(const ActionSpec &spec, QWidget *section)
{
    const int index = m_sections->addWidget(section);
    QAction *action = makeAction(this, spec, [this, index, section] {
        m_list->setCurrentRow(index);
        emit needed();
        section->setFocus();
    });
    addAction(action);
    for (QAction *own : section->actions()) {
        connect(own, &QAction::triggered, action, &QAction::trigger);
        addAction(own);
    }
    m_list->addItem(new QListWidgetItem(action->icon(), action->iconText()));
}

} // namespace earmark
