#include "ui/forms/formspage.h"

#include "core/deliver/destination.h"
#include "core/forms/forms.h"
#include "ui/desk/desk.h"
#include "ui/forms/fieldpane.h"
#include "ui/forms/formeditor.h"
#include "ui/parts/actions.h"
#include "ui/parts/banner.h"
#include "ui/parts/button.h"
#include "ui/parts/filedialogs.h"
#include "ui/parts/layout.h"
#include "ui/parts/texttable.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QSplitter>

using namespace Qt::StringLiterals;

namespace earmark {

FormsPage::FormsPage(Desk &desk, QWidget *parent)
    : QWidget(parent)
    , m_desk(desk)
    , m_list(new TextTable("forms", tr("Forms"), {tr("Title"), tr("Version")}))
    , m_heading(new Label({}, TextStyle::Title))
    , m_state(new Label({}, TextStyle::Small, Tone::Muted))
    , m_fault(new Banner)
    , m_offer(new Banner)
    , m_editor(new FormEditor)
{
    makeActions();
    arrange();
    showState();
    connect(&desk, &Desk::formsChanged, this, &FormsPage::listForms);
    connect(m_list, &TextTable::chosen, this, &FormsPage::open);
    connect(m_editor, &FormEditor::edited, this, &FormsPage::noteEdit);
}

void FormsPage::makeActions()
{
    m_newForm = makeAction(this, {"newForm", tr("&New Form"), {}, u"add"_s}, [this] {
        begin({.title = tr("New form"), .fields = {{.label = tr("New field")}}});
    });
    m_newRubric = makeAction(this, {"newRubric", tr("New &Rubric"), {}, u"add"_s}, [this] {
        begin({.title = tr("New rubric"),
               .dataClass = DataClass::Hiring,
               .isRubric = true,
               .fields = {{.label = tr("New criterion"),
                           .type = FieldType::Score,
                           .levels = FieldPane::blankLevels()}}});
    });
    m_import = makeAction(this, {"importForm", tr("&Import Form…")}, [this] { browse(); });
    m_duplicate =
        makeAction(this, {"duplicateForm", tr("&Duplicate Form")}, [this] { duplicate(); });
    m_export = makeAction(this, {"exportForm", tr("&Export Form…")}, [this] { exportFile(); });
    m_save = makeAction(this, {"saveForm", tr("&Save Form"), u"Ctrl+S"_s}, [this] { save(); });
    m_discard = makeAction(this, {"discardForm", tr("Discard C&hanges")}, [this] { discard(); });
    m_reread =
        makeAction(this, {"rereadForm", tr("Read &Open Records Again")}, [this] { reread(); });
    addActions({m_newForm, m_newRubric, m_import, m_duplicate, m_export, makeSeparator(this)});
    addActions(m_editor->actions());
    addActions({makeSeparator(this), m_save, m_discard, m_reread});
}

void FormsPage::arrange()
{
    useSurface(this);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_state->setObjectName("formState");
    m_fault->setObjectName("formFault");
    m_offer->setObjectName("formOffer");
    m_offer->addWidget(new Button(m_reread, tr("Read Again")));
    auto *save = new Button(m_save, tr("Save"));
    save->setDefault(true);

    auto *split = new QSplitter;
    split->addWidget(boxed(column(
        {new Label(tr("Forms"), TextStyle::Title), Grow{m_list},
         row({Grow{new Button(m_newForm, tr("Form"))}, Grow{new Button(m_newRubric, tr("Rubric"))},
              Grow{new Button(m_import, tr("Import…"))}},
             space::XS)},
        space::M, {space::XL, space::L, space::L, space::L})));
    split->addWidget(boxed(column(
        {column({row({Grow{boxed(column({m_heading, m_state}, 2))},
                      new Button(m_duplicate, tr("Duplicate")), new Button(m_export, tr("Export…")),
                      Gap{space::S}, new Button(m_discard, tr("Discard")), save}),
                 m_fault, m_offer},
                space::M, {space::XL, space::L, space::XL, space::M}),
         rule(), Grow{m_editor}},
        0)));
    split->setChildrenCollapsible(false);
    split->setSizes({1100, 3400});
    setLayout(row({split}));
    setFocusProxy(m_list);
}

void FormsPage::showEvent(QShowEvent *)
{
    listForms();
    offerRereading();
}

void FormsPage::hideEvent(QHideEvent *)
{
    showState();
}

void FormsPage::listForms()
{
    QList<TextTable::Row> rows;
    for (const auto &form : m_desk.forms()) {
        if (!m_unsaved.contains(form->id))
            rows += {form->id, {form->title, QLocale().toString(form->version)}};
        else
            rows += {form->id, {m_unsaved[form->id].title, tr("Edited")}};
    }
    for (const auto &[name, draft] : m_unsaved.asKeyValueRange()) {
        if (draft.id.isEmpty())
            rows += {name, {draft.title, tr("New")}};
    }
    m_list->setRows(rows);
    m_list->choose(m_name);
    showState();

    // Another window, or a command, may have saved a version since.
    const auto stored = std::ranges::find(m_desk.forms(), m_name, &Form::id);
    const FormDraft &draft = m_editor->draft();
    if (stored != m_desk.forms().end() && draft.id == m_name && (*stored)->version > draft.version
        && !m_unsaved.contains(m_name))
        open(m_name);
    else if (m_name.isEmpty() && isVisible() && !rows.isEmpty())
        open(rows.first().id);
}

void FormsPage::showState()
{
    const FormDraft &draft = m_editor->draft();
    const bool isOpen = isVisible() && isEnabled() && !m_name.isEmpty();
    const bool isEdited = m_unsaved.contains(m_name);
    m_heading->setText(draft.title);
    if (draft.id.isEmpty())
        m_state->setText(m_name.isEmpty() ? QString() : tr("Not saved yet"));
    else if (isEdited)
        m_state->setText(tr("Saving makes version %1").arg(draft.version + 1));
    else
        m_state->setText(tr("Version %1  ·  ID: %2").arg(draft.version).arg(draft.id));
    m_editor->setEnabled(isOpen);
    m_duplicate->setEnabled(isOpen);
    m_export->setEnabled(isOpen && !isEdited);
    m_save->setEnabled(isOpen && isEdited);
    m_discard->setEnabled(isOpen && isEdited);
    m_reread->setEnabled(isOpen && !m_offer->text().isEmpty());
}

void FormsPage::open(const QString &name)
{
    if (name.isEmpty())
        return m_list->choose(m_name);
    if (m_unsaved.contains(name))
        return present(name, m_unsaved[name]);
    m_desk.fetch(this, std::bind_back(loadDraft, name),
                 [this, name, begun = m_begun](const FormDraft &draft) {
                     if (begun == m_begun)
                         present(name, m_unsaved.value(name, draft));
                 });
}

void FormsPage::present(const QString &name, const FormDraft &draft)
{
    m_name = name;
    m_savedFile = draft.id.isEmpty() ? QByteArray() : FormDraft::of(draft.original).toFile();
    m_editor->edit(draft);
    m_fault->setStatus({});
    m_offer->setStatus({});
    listForms();
    offerRereading();
}

void FormsPage::begin(FormDraft draft)
{
    draft.id.clear();
    const QString name = QString::number(++m_begun);
    m_unsaved.insert(name, draft);
    present(name, draft);
    emit needed();
    m_editor->selectTitle();
}

void FormsPage::duplicate()
{
    FormDraft copy = m_editor->draft();
    copy.title = tr("%1 copy").arg(copy.title);
    begin(copy);
}

void FormsPage::noteEdit()
{
    if (m_editor->draft().toFile() == m_savedFile)
        m_unsaved.remove(m_name);
    else
        m_unsaved.insert(m_name, m_editor->draft());
    listForms();
}

void FormsPage::save()
{
    // Nothing can be typed meanwhile, so the saved draft replaces no edit.
    setEnabled(false);
    showState();
    m_desk.run(this, std::bind_back(saveDraft, m_editor->draft()),
               [this, name = m_name](const Result<FormDraft> &saved) {
                   setEnabled(true);
                   showState();
                   m_editor->setFocus();
                   if (!saved)
                       return m_fault->setStatus({u"failed"_s, Tone::Bad, saved.error().message});
                   m_unsaved.remove(name);
                   present(saved->id, *saved);
                   m_desk.queue().announceQueue();
                   m_desk.tell(tr("Saved %1 as version %2").arg(saved->title).arg(saved->version));
               });
}

void FormsPage::discard()
{
    const FormDraft draft = m_unsaved.take(m_name);
    if (!draft.id.isEmpty())
        return present(draft.id, FormDraft::of(draft.original));
    m_name.clear();
    listForms();
}

void FormsPage::browse()
{
    askForFile(this, tr("Import a Form or a Rubric"),
               {tr("Forms and rubrics (*.json)"), tr("All files (*)")},
               [this](const QString &path) { import(path); });
}

void FormsPage::import(const QString &path)
{
    m_desk.fetch(this, std::bind_back(importForm, path),
                 [this](const std::shared_ptr<const Form> &form) {
                     m_desk.queue().announceQueue();
                     m_desk.tell(tr("Imported %1, version %2").arg(form->title).arg(form->version));
                     emit needed();
                     open(form->id);
                 });
}

void FormsPage::exportFile()
{
    const auto write = [id = m_name](Workspace &workspace, const QString &path) {
        return loadFormFile(workspace, id)
            .and_then([&](const QByteArray &file) { return Destination(path).write(file); })
            .transform([&] { return QFileInfo(path).fileName(); });
    };
    askWhereToSave(this, tr("Export Form"), m_name, {{tr("Form file (JSON)"), u"json"_s}},
                   [this, write](const QString &path, qsizetype) {
                       m_desk.fetch(this, std::bind_back(write, path), [this](const QString &name) {
                           m_desk.tell(tr("Exported to %1").arg(name));
                       });
                   });
}

void FormsPage::offerRereading()
{
    const QString id = m_editor->draft().id;
    if (id.isEmpty())
        return;
    const auto offer = [this, id](const QList<RecordId> &records) {
        if (id != m_name)
            return;
        const QString text = tr(
            "Open records that were read under an older version: %L1. Reading them again uses "
            "their transcripts and keeps your corrections. Accepted records keep their version.");
        m_offer->setStatus(
            {u"info"_s, Tone::Accent, records.isEmpty() ? QString() : text.arg(records.size())});
        showState();
    };
    m_desk.fetch(this, std::bind_back(findOutdatedRecords, id), offer);
}

void FormsPage::reread()
{
    m_desk.fetch(this, std::bind_back(rereadOutdatedRecords, m_name),
                 [this](const QList<RecordId> &records) {
                     m_desk.announce(records);
                     m_desk.tell(tr("Records being read again: %L1").arg(records.size()));
                     offerRereading();
                 });
}

} // namespace earmark
