#pragma once

#include "core/model/result.h"
#include "ui/suppliers/suppliermodel.h"

#include <QWidget>

class QTabBar;
class QTableView;

namespace earmark {

class Desk;
class Label;
class LessonsPane;
class Placard;
class SupplierForm;

/// One tenant's supplier list: import it, search it, and change it one supplier at a time. Beside
/// it stands what was learned.
class SuppliersPage : public QWidget
{
    Q_OBJECT

public:
    explicit SuppliersPage(Desk &desk, QWidget *parent = nullptr);

    QAction *importAction() const { return m_import; }
    void setTenant(const QString &tenant);

signals:
    /// An action has something to show here, perhaps while another page was showing.
    void needed();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void setUpTable();
    void arrange();
    void load();
    void browse();
    void import(const QString &path);
    void save(const Supplier &supplier);
    void remove();
    /// Returns whether the change was made.
    bool conclude(const Result<> &change, const QString &news);

    Desk &m_desk;
    QString m_tenant;
    SupplierModel m_suppliers;
    QAction *m_import;
    Label *m_summary;
    QTableView *m_table;
    Placard *m_empty;
    SupplierForm *m_form;
    QTabBar *m_tabs;
    LessonsPane *m_lessons;
    bool m_hasList = true;
};

} // namespace earmark
