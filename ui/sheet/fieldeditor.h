#pragma once

#include "core/model/field.h"
#include "core/model/form.h"
#include "core/model/result.h"
#include "ui/parts/label.h"
#include "ui/parts/textbox.h"

class QCompleter;

namespace earmark {

/// Edits one field or cell. What is being typed is a draft, which nothing from outside replaces.
class FieldEditor : public TextBox
{
    Q_OBJECT

public:
    FieldEditor(const FieldPath &path, const FieldSpec &spec, QWidget *parent = nullptr);

    const FieldPath &path() const { return m_path; }
    const FieldSpec &spec() const { return m_spec; }
    const Field &field() const { return m_field; }

    virtual bool isLacking() const { return m_spec.required && !m_field.value; }
    bool needsPerson() const;
    Status status() const;
    /// Why the draft could not be saved, if it could not.
    QString complaint() const { return m_complaint; }

    /// It has the focus, or was the last of its sheet to have it.
    bool isCurrent() const { return m_isCurrent; }
    void setCurrent(bool isCurrent);

    /// It may be null, and is not owned.
    void setCompleter(QCompleter *completer);
    /// Takes the focus, ready for typing.
    void enter();

    void setField(const Field &field);
    /// The day that dates without a year are near to.
    void setRecorded(QDate recorded) { m_recorded = recorded; }

    /// The evidence that is in hand: the best, until a person turns to another. May be null.
    const Evidence *passage() const;
    qsizetype passageIndex() const { return m_passage; }
    void turnTo(qsizetype passage);

    void addPassage(const Evidence &passage);
    void dropPassage(qsizetype passage);

    bool hasDraft() const;
    /// Blank text is no value.
    Result<std::optional<Value>> read(const QString &text) const;
    /// Reads words of a transcript, spoken in that locale.
    Result<std::optional<Value>> readSpoken(QString words, const QLocale &locale) const;
    void discardDraft();

    /// Each of these shows a person's choice at once, and emits it to be saved.
    bool commitDraft();
    void choose(const std::optional<Value> &value, const QList<Evidence> &evidence = {});
    void confirm();

signals:
    /// Anything that the editor shows has changed.
    void changed();
    void chosen(const std::optional<earmark::Value> &value,
                const QList<earmark::Evidence> &evidence);
    void confirmed();
    void cited(const QList<earmark::Evidence> &evidence);
    void turned();
    void focused(Qt::FocusReason reason);
    void entered();
    void stepped(int rows);

protected:
    virtual QString savedText() const;
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void focusInEvent(QFocusEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void paintFrame(QPainter &painter) override;

private:
    void noteTyping();
    void complete(const QString &choice);
    bool isCompleting() const;
    bool stepsOut(const QKeyEvent &event) const;
    void prepareForTyping();
    void cite(const QList<Evidence> &evidence);

    FieldPath m_path;
    FieldSpec m_spec;
    Field m_field;
    QDate m_recorded;
    QString m_complaint;
    QCompleter *m_completer = nullptr;
    qsizetype m_passage = 0;
    bool m_isEdited = false;
    bool m_isFilling = false; ///< The text that is changing is not being typed.
    bool m_isCurrent = false;
};

} // namespace earmark
