#pragma once

#include "core/forms/formdraft.h"
#include "core/model/result.h"

#include <QMap>
#include <QWidget>

namespace earmark {

class Banner;
class Desk;
class FormEditor;
class Label;
class TextTable;

/// The workspace's forms and rubrics. Saving one makes a new version, and offers to read its open
/// records again. Edits that are not yet saved are kept while another form is open.
class FormsPage : public QWidget
{
    Q_OBJECT

public:
    explicit FormsPage(Desk &desk, QWidget *parent = nullptr);

    bool hasUnsavedEdits() const { return !m_unsaved.isEmpty(); }

signals:
    /// An action wants this page shown.
    void needed();

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void makeActions();
    void arrange();
    void listForms();
    void showState();

    void open(const QString &name);
    void present(const QString &name, const FormDraft &draft);
    void begin(FormDraft draft);
    void duplicate();
    void noteEdit();
    void save();
    void discard();
    void browse();
    void import(const QString &path);
    void exportFile();
    void offerRereading();
    void reread();

    Desk &m_desk;
    /// The open form's id or, until a new form has one, a number.
    QString m_name;
    QByteArray m_savedFile;             ///< What the open form comes to when it has no edits.
    QMap<QString, FormDraft> m_unsaved; ///< By name.
    int m_begun = 0;

    TextTable *m_list;
    Label *m_heading;
    Label *m_state;
    Banner *m_fault;
    Banner *m_offer;
    FormEditor *m_editor;
    QAction *m_newForm = nullptr;
    QAction *m_newRubric = nullptr;
    QAction *m_import = nullptr;
    QAction *m_duplicate = nullptr;
    QAction *m_export = nullptr;
    QAction *m_save = nullptr;
    QAction *m_discard = nullptr;
    QAction *m_reread = nullptr;
};

} // namespace earmark
