#include "ui/suppliers/supplierspage.h"

#include "core/suppliers/suppliers.h"
#include "ui/desk/desk.h"
#include "ui/parts/actions.h"
#include "ui/parts/button.h"
#include "ui/parts/filedialogs.h"
#include "ui/parts/layout.h"
#include "ui/parts/placard.h"
#include "ui/suppliers/lessonspane.h"
#include "ui/suppliers/supplierform.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QSplitter>
#include <QTabBar>
#include <QTableView>

using namespace Qt::StringLiterals;

namespace earmark {
namespace {

enum Tab { ListedTab, LearnedTab };

} // namespace

SuppliersPage::SuppliersPage(Desk &desk, QWidget *parent)
    : QWidget(parent)
    , m_desk(desk)
    , m_import(
          makeAction(this, {"importSuppliers", tr("&Import Suppliers…")}, [this] { browse(); }))
    , m_summary(new Label({}, TextStyle::Small, Tone::Muted))
    , m_table(new QTableView)
    , m_empty(new Placard)
    , m_form(new SupplierForm)
    , m_tabs(new QTabBar)
    , m_lessons(new LessonsPane(desk))
{
    useSurface(this);
    setUpTable();
    QLineEdit *search = makeSearchBox("supplierSearch", tr("Search suppliers"));
    search->setFixedWidth(8 * controlHeight());
    auto *add = new Button(tr("New Supplier"));
    m_empty->setMessage(
        {u"folder"_s, Tone::Accent, tr("No suppliers yet")},
        tr("With a list, Earmark recognises names that it would otherwise misspell.\n"
           "Import a CSV file from Xero, QuickBooks or a spreadsheet."));
    m_empty->addWidget(new Button(m_import));
    m_form->setMaximumWidth(12 * controlHeight());

    m_tabs->setObjectName("supplierTabs");
    m_tabs->setAccessibleName(tr("What to show of the suppliers"));
    m_tabs->setFont(fontFor(TextStyle::SmallStrong));
    m_tabs->addTab(tr("Listed"));
    m_tabs->addTab(tr("Learned"));
    addAction(makeAction(this, {"showLessons", tr("What Was &Learned About Suppliers")}, [this] {
        m_tabs->setCurrentIndex(LearnedTab);
        emit needed();
        m_lessons->setFocus();
    }));
    addActions(m_lessons->actions());

    auto *split = new QSplitter;
    split->addWidget(
        boxed(column({row({column({new Label(tr("Suppliers"), TextStyle::Title), m_summary}, 2),
                           Stretch(), search, new Button(m_import), add}),
                      column({row({m_tabs, Stretch()}), rule()}, 0), Grow{m_table}, Grow{m_empty},
                      Grow{m_lessons}},
                     space::M, {space::XL, space::L, space::L, 0})));
    split->addWidget(m_form);
    split->setChildrenCollapsible(false);
    split->setSizes({2000, 1000});
    setLayout(row({split}));
    setFocusProxy(search);

    connect(search, &QLineEdit::textChanged, &m_suppliers, &SupplierModel::narrow);
    connect(search, &QLineEdit::textChanged, m_lessons, &LessonsPane::narrow);
    connect(m_tabs, &QTabBar::currentChanged, this, &SuppliersPage::arrange);
    connect(add, &Button::clicked, this, [this] {
        m_tabs->setCurrentIndex(ListedTab);
        m_table->selectionModel()->clear();
        m_form->edit({});
        m_form->setFocus();
    });
    connect(m_form, &SupplierForm::saved, this, &SuppliersPage::save);
    connect(m_form, &SupplierForm::removed, this, &SuppliersPage::remove);
    connect(&desk, &Desk::suppliersChanged, this, &SuppliersPage::load);
    arrange();
}

void SuppliersPage::arrange()
{
    const bool isListed = m_tabs->currentIndex() == ListedTab;
    m_table->setVisible(isListed && m_hasList);
    m_empty->setVisible(isListed && !m_hasList);
    m_form->setVisible(isListed);
    m_lessons->setVisible(!isListed);
}

void SuppliersPage::setUpTable()
{
    m_table->setModel(&m_suppliers);
    m_table->setObjectName("suppliers");
    m_table->setAccessibleName(tr("Suppliers"));
    m_table->setSelectionBehavior(QTableView::SelectRows);
    m_table->setSelectionMode(QTableView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(controlHeight());
    QHeaderView *header = m_table->horizontalHeader();
    header->setFont(fontFor(TextStyle::Small));
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setHighlightSections(false);
    header->setSectionResizeMode(SupplierModel::Name, QHeaderView::Stretch);
    header->setDefaultSectionSize(3 * controlHeight());
    header->resizeSection(SupplierModel::Aliases, 6 * controlHeight());
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection &selected) {
                if (!selected.isEmpty())
                    m_form->edit(m_suppliers.listed().at(selected.first().top()));
            });
}

void SuppliersPage::setTenant(const QString &tenant)
{
    if (std::exchange(m_tenant, tenant) == tenant)
        return;
    m_form->edit({});
    load();
}

void SuppliersPage::showEvent(QShowEvent *)
{
    load();
}

void SuppliersPage::load()
{
    if (!isVisible())
        return;
    m_lessons->load(m_tenant);
    m_desk.fetch(
        this,
        [tenant = m_tenant](Workspace &workspace) { return loadSuppliers(workspace, tenant); },
        [this](const QList<Supplier> &suppliers) {
            m_suppliers.setSuppliers(suppliers);
            m_summary->setText(
                tr("Tenant: %1  ·  Listed: %L2").arg(m_tenant).arg(suppliers.size()));
            m_hasList = !suppliers.isEmpty();
            arrange();
            const QList<Supplier> &listed = m_suppliers.listed();
            if (const auto open = std::ranges::find(listed, m_form->listedName(), &Supplier::name);
                open != listed.end())
                m_table->selectRow(int(open - listed.begin()));
        });
}

void SuppliersPage::browse()
{
    askForFile(this, tr("Import Suppliers for %1").arg(m_tenant), {},
               [this](const QString &path) { import(path); });
}

void SuppliersPage::import(const QString &path)
{
    m_desk.fetch(
        this,
        [tenant = m_tenant, path](Workspace &workspace) {
            return importSuppliers(workspace, tenant, path);
        },
        [this](const SupplierImport &import) {
            const QString counts =
                tr("Suppliers added: %L1. Updated: %L2.").arg(import.added).arg(import.updated);
            conclude({}, counts + u' ' + import.notices.join(u' '));
        });
}

void SuppliersPage::save(const Supplier &supplier)
{
    m_desk.run(
        this,
        [tenant = m_tenant, supplier, former = m_form->listedName()](Workspace &workspace) {
            return saveSupplier(workspace, tenant, supplier, former);
        },
        [this, supplier](const Result<> &saved) {
            if (conclude(saved, tr("Saved %1").arg(supplier.name)))
                m_form->edit(supplier);
        });
}

void SuppliersPage::remove()
{
    const QString name = m_form->listedName();
    m_desk.run(
        this,
        [tenant = m_tenant, name](Workspace &workspace) {
            return removeSupplier(workspace, tenant, name);
        },
        [this, name](const Result<> &removed) {
            if (conclude(removed, tr("Removed %1. Save puts it back.").arg(name)))
                m_form->setUnlisted();
        });
}

bool SuppliersPage::conclude(const Result<> &change, const QString &news)
{
    if (change) {
        m_desk.tell(news);
        emit m_desk.suppliersChanged();
    } else {
        m_desk.report(change.error());
    }
    return change.has_value();
}

} // namespace earmark
