#include "ui/settings/watchdialog.h"

#include "core/store/watchstore.h"
#include "core/store/workspace.h"
#include "ui/desk/desk.h"
#include "ui/parts/button.h"
#include "ui/parts/dialog.h"
#include "ui/parts/label.h"
#include "ui/settings/enginebox.h"

#include <QDir>

namespace earmark {
namespace {

Result<QStringList> loadTenants(Workspace &workspace)
{
    return workspace.database().read([&] { return WatchStore(workspace.database()).tenants(); });
}

} // namespace

WatchDialog::WatchDialog(Desk &desk, const WatchedFolder &folder, QWidget *parent)
    : QDialog(parent)
{
    auto *form = new QComboBox;
    auto *tenant = new QComboBox;
    auto *engine = new EngineBox(desk, Stage::Transcribe, folder.engine);
    auto *extractor = new EngineBox(desk, Stage::Extract, folder.extractor);
    Label *explanation = paragraph({}, TextStyle::Body);
    auto *watch = new Button(tr("Watch"));
    form->setObjectName("watchForm");
    tenant->setObjectName("watchTenant");
    tenant->setEditable(true);
    tenant->addItem(folder.tenant);
    engine->setObjectName("watchEngine");
    extractor->setObjectName("watchExtractor");
    layOutDialog(*this, tr("Watch %1").arg(QDir(folder.path).dirName()),
                 {{tr("Form"), form},
                  {tr("Tenant"), tenant},
                  {tr("Heard by"), engine},
                  {tr("Read by"), extractor}},
                 {explanation}, new Button(tr("Cancel")), watch);

    const auto explain = [=] {
        explanation->setText(tr("The files that are in it now are added too, and so are those in "
                                "its folders. %1 %2")
                                 .arg(engine->destination(), extractor->destination())
                                 .simplified());
    };
    explain();
    connect(engine, &EngineBox::choiceChanged, this, explain);
    connect(extractor, &EngineBox::choiceChanged, this, explain);
    connect(form, &QComboBox::currentIndexChanged, this, [=, forms = desk.forms()](int index) {
        engine->setDataClass(forms.at(index)->dataClass);
        extractor->setDataClass(forms.at(index)->dataClass);
    });
    for (const auto &offered : desk.forms())
        form->addItem(offered->title, offered->id);
    form->setCurrentIndex(std::max(form->findData(folder.formId), 0));
    desk.fetch(this, loadTenants, [=](QStringList tenants) {
        tenants.removeOne(folder.tenant);
        tenant->addItems(tenants);
    });
    connect(watch, &Button::clicked, this, [=, this] {
        emit chosen({form->currentData().toString(), tenant->currentText(), engine->engine(),
                     extractor->engine(), folder.locale});
        accept();
    });
}

} // namespace earmark
