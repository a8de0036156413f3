#include "ui/review/filingdialog.h"

#include "ui/parts/button.h"
#include "ui/parts/dialog.h"
#include "ui/parts/layout.h"
#include "ui/sheet/fieldeditor.h"
#include "ui/sheet/fieldnote.h"

#include <QComboBox>

using namespace Qt::StringLiterals;

namespace earmark {

FilingDialog::FilingDialog(const Filing &filing, const QList<std::shared_ptr<const Form>> &forms,
                           const QStringList &tenants, QWidget *parent)
    : QDialog(parent)
    , m_filing(filing)
    , m_form(new QComboBox)
    , m_tenant(new QComboBox)
    , m_locale(new QComboBox)
    , m_recorded(new FieldEditor({u"recorded"_s}, {.type = FieldType::Date, .required = true}))
{
    for (const auto &form : forms)
        m_form->addItem(form->title, form->id);
    m_form->setCurrentIndex(m_form->findData(filing.formId));
    m_tenant->setObjectName("filingTenant");
    m_tenant->setEditable(true);
    m_tenant->addItems(tenants);
    m_tenant->setCurrentText(filing.tenant);
    listLocales();
    m_recorded->setRecorded(QDate::currentDate());
    m_recorded->setField({filing.recorded});

    Label *explanation =
        paragraph(tr("The fields are read again, and your corrections stay. The locale and the "
                     "date settle what “dollars” and “next Friday” mean."),
                  TextStyle::Body);
    auto *cancel = new Button(tr("Cancel"));
    auto *save = new Button(tr("Save"));
    layOutDialog(*this, tr("Correct the details"),
                 {{tr("Form"), m_form},
                  {tr("Tenant"), m_tenant},
                  {tr("Locale"), m_locale},
                  {tr("Recorded"), m_recorded}},
                 {new FieldNote(*m_recorded, this), explanation}, cancel, save);
    connect(save, &Button::clicked, this, &FilingDialog::accept);
    connect(m_recorded, &FieldEditor::entered, this, &FilingDialog::accept);
}

void FilingDialog::listLocales()
{
    QMap<QString, QLocale> byName;
    const QList<QLocale> english =
        QLocale::matchingLocales(QLocale::English, QLocale::LatinScript, QLocale::AnyTerritory);
    for (const QLocale &locale : english + QList{QLocale(), m_filing.locale}) {
        byName.insert(tr("%1 (%2)").arg(QLocale::territoryToString(locale.territory()),
                                        QLocale::languageToString(locale.language())),
                      locale);
    }
    for (const auto &[name, locale] : byName.asKeyValueRange())
        m_locale->addItem(name, locale);
    m_locale->setCurrentText(byName.key(m_filing.locale));
    m_locale->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
}

void FilingDialog::accept()
{
    if (!m_recorded->commitDraft() || m_recorded->isLacking()) {
        m_recorded->setFocus();
        return;
    }
    emit corrected({m_form->currentData().toString(), m_tenant->currentText(),
                    m_locale->currentData().toLocale(), *m_recorded->field().as<QDate>(),
                    m_filing.recordedSource});
    QDialog::accept();
}

} // namespace earmark
