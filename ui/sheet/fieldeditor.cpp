#include "ui/sheet/fieldeditor.h"

#include "core/extract/typedvalue.h"
#include "core/review/passages.h"
#include "core/spoken/codes.h"
#include "ui/parts/button.h"
#include "ui/parts/wording.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>

using namespace Qt::StringLiterals;

namespace earmark {

FieldEditor::FieldEditor(const FieldPath &path, const FieldSpec &spec, QWidget *parent)
    : TextBox(path.isCell() ? QStringList{path.key, path.row, path.column}.join(u'.') : path.key,
              spec.label, parent)
    , m_path(path)
    , m_spec(spec)
{
    const bool isNumeric = spec.type == FieldType::Money || spec.type == FieldType::Number;
    setAcceptDrops(false);
    if (isNumeric)
        setFont(figuresFor(TextStyle::Body));
    if (path.isCell())
        setPadding(space::XS);
    if (isNumeric && path.isCell())
        document()->setDefaultTextOption(QTextOption(Qt::AlignRight));
    if (!spec.choices.isEmpty()) {
        setPlaceholderText(spec.choices.join(u" / "));
        setCompleter(new QCompleter(spec.choices, this));
    }

    connect(document(), &QTextDocument::contentsChanged, this, &FieldEditor::noteTyping);
    connect(this, &FieldEditor::changed, this, [this] {
        const QString state = (QStringList(status().text) + m_field.reasons).join(u'\n');
        setAccessibleDescription(state);
        setToolTip(plainToolTip(state));
        update();
    });
}

void FieldEditor::setCompleter(QCompleter *completer)
{
    m_completer = completer;
    if (!completer)
        return;
    completer->setWidget(this);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    connect(completer, qOverload<const QString &>(&QCompleter::highlighted), this,
            &FieldEditor::complete);
    connect(completer, qOverload<const QString &>(&QCompleter::activated), this,
            &FieldEditor::complete);
}

void FieldEditor::noteTyping()
{
    if (m_isFilling)
        return;
    m_isEdited = true;
    m_complaint.clear();
    emit changed();
}

void FieldEditor::complete(const QString &choice)
{
    selectAll();
    insertPlainText(choice);
}

bool FieldEditor::isCompleting() const
{
    return m_completer && m_isEdited && m_completer->popup()->isVisible();
}

bool FieldEditor::needsPerson() const
{
    return m_field.status == FieldStatus::Doubtful || isLacking() || !m_complaint.isEmpty();
}

Status FieldEditor::status() const
{
    if (!m_complaint.isEmpty())
        return {u"failed"_s, Tone::Bad, tr("Not saved")};
    if (hasDraft() && !needsPerson())
        return {u"edit"_s, Tone::Muted, tr("Editing")};
    if (isLacking())
        return {u"doubt"_s, Tone::Doubt, tr("Needed")};
    switch (m_field.status) {
    case FieldStatus::Doubtful:
        return {u"doubt"_s, Tone::Doubt, tr("Doubtful")};
    case FieldStatus::Checked:
        return {u"checked"_s, Tone::Good, tr("Checked")};
    case FieldStatus::Confirmed:
        return {u"confirmed"_s, Tone::Accent, tr("Confirmed")};
    case FieldStatus::Missing:
        break;
    }
    return {u"missing"_s, Tone::Muted, tr("Empty")};
}

QString FieldEditor::savedText() const
{
    return m_field.value ? Wording::value(*m_field.value) : QString();
}

void FieldEditor::setCurrent(bool isCurrent)
{
    if (std::exchange(m_isCurrent, isCurrent) != isCurrent)
        m_passage = 0;
    emit changed();
}

void FieldEditor::setField(const Field &field)
{
    const bool isTyping = hasDraft();
    m_field = field;
    if (!passage())
        m_passage = 0;
    if (isTyping)
        emit changed();
    else
        discardDraft();
}

const Evidence *FieldEditor::passage() const
{
    return m_passage < m_field.evidence.size() ? &m_field.evidence.at(m_passage) : nullptr;
}

void FieldEditor::turnTo(qsizetype passage)
{
    m_passage = passage % m_field.evidence.size();
    emit changed();
    emit turned();
}

void FieldEditor::addPassage(const Evidence &passage)
{
    cite(withPassage(m_field.evidence, passage));
}

void FieldEditor::dropPassage(qsizetype passage)
{
    cite(m_field.evidence.first(passage) + m_field.evidence.sliced(passage + 1));
}

void FieldEditor::cite(const QList<Evidence> &evidence)
{
    m_field.evidence = evidence;
    m_passage = 0;
    emit changed();
    emit cited(evidence);
}

bool FieldEditor::hasDraft() const
{
    return m_isEdited && text() != savedText();
}

Result<std::optional<Value>> FieldEditor::read(const QString &text) const
{
    if (text.trimmed().isEmpty())
        return std::nullopt;
    // The window writes in its user's locale, so that is how it reads, whatever the recording's.
    const QLocale locale;
    if (const QDate date = locale.toDate(text, Wording::dateFormat());
        m_spec.type == FieldType::Date && date.isValid())
        return Value(date);
    // Only prose keeps the line breaks that are typed or pasted into it.
    const QString kept = m_spec.type == FieldType::Text ? text : QString(text).replace(u'\n', u' ');
    return parseTypedValue(m_spec, kept.trimmed(), {.locale = locale, .recorded = m_recorded});
}

Result<std::optional<Value>> FieldEditor::readSpoken(QString words, const QLocale &locale) const
{
    static const QRegularExpression closingMarks(u"[.,;:!?]+$"_s);
    words.remove(closingMarks);
    if (m_spec.type == FieldType::Code) {
        const spoken::Tokens tokens(words);
        return Value(spoken::wholeReading(spoken::readCode(tokens, 0), tokens).value_or(words));
    }
    return parseTypedValue(m_spec, words, {.locale = locale, .recorded = m_recorded});
}

void FieldEditor::discardDraft()
{
    if (text() != savedText()) {
        const QScopedValueRollback filling(m_isFilling, true);
        setPlainText(savedText());
        if (hasFocus())
            prepareForTyping();
    }
    // Left open, its choices would land on whichever record came next.
    if (isCompleting())
        m_completer->popup()->hide();
    m_isEdited = false;
    m_complaint.clear();
    emit changed();
}

bool FieldEditor::commitDraft()
{
    if (!hasDraft())
        return true;
    const auto value = read(text());
    if (value) {
        choose(*value);
    } else {
        m_complaint = value.error().message;
        emit changed();
    }
    return value.has_value();
}

void FieldEditor::choose(const std::optional<Value> &value, const QList<Evidence> &evidence)
{
    m_field = {.value = value,
               .status = FieldStatus::Confirmed,
               .evidence = evidence.isEmpty() ? m_field.evidence : evidence};
    if (!evidence.isEmpty())
        m_passage = 0;
    discardDraft();
    emit chosen(m_field.value, evidence);
}

void FieldEditor::confirm()
{
    m_field.status = FieldStatus::Confirmed;
    discardDraft();
    emit confirmed();
}

bool FieldEditor::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride && !hasDraft()) {
        // With no typing to take back, these keys belong to the record's own history.
        const auto *key = static_cast<QKeyEvent *>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))
            return false;
    }
    return TextBox::event(event);
}

/// Up and Down go from field to field, unless the cursor has another line to go to.
bool FieldEditor::stepsOut(const QKeyEvent &event) const
{
    const bool isUp = event.matches(QKeySequence::MoveToPreviousLine);
    QTextCursor cursor = textCursor();
    return (isUp || event.matches(QKeySequence::MoveToNextLine))
           && (cursor.hasSelection()
               || !cursor.movePosition(isUp ? QTextCursor::Up : QTextCursor::Down));
}

void FieldEditor::keyPressEvent(QKeyEvent *event)
{
    const bool breaksLine =
        m_spec.type == FieldType::Text && event->matches(QKeySequence::InsertLineSeparator);
    const bool isForPopup = isCompleting()
                            && (event->key() == Qt::Key_Escape || event->key() == Qt::Key_Tab
                                || event->key() == Qt::Key_Backtab);
    // The key of an alternative that this field lacks would type its digit over the value.
    const bool picks = event->modifiers() == Qt::AltModifier && event->key() >= Qt::Key_0
                       && event->key() <= Qt::Key_9;
    if (isForPopup || picks) {
        event->ignore();
    } else if (isEnter(event) && !breaksLine) {
        if (isCompleting())
            m_completer->popup()->hide();
        if (!event->isAutoRepeat())
            emit entered();
    } else if (event->key() == Qt::Key_Escape && hasDraft()) {
        discardDraft();
    } else if (stepsOut(*event)) {
        emit stepped(event->key() == Qt::Key_Up ? -1 : 1);
    } else {
        const QString before = text();
        TextBox::keyPressEvent(event);
        if (m_completer && text() != before) {
            m_completer->setCompletionPrefix(text());
            text().isEmpty() ? m_completer->popup()->hide() : m_completer->complete();
        }
    }
}

void FieldEditor::enter()
{
    // It may still have the focus from the record before.
    clearFocus();
    setFocus(Qt::ShortcutFocusReason);
}

/// A value is typed over. A person's own prose is carried on, since one key must not wipe it out.
void FieldEditor::prepareForTyping()
{
    const bool isOwnProse = m_spec.type == FieldType::Text
                            && m_field.status == FieldStatus::Confirmed
                            && sizeHint().height() > controlHeight();
    if (isOwnProse)
        moveCursor(QTextCursor::End);
    else if (!isReadOnly())
        selectAll();
}

void FieldEditor::focusInEvent(QFocusEvent *event)
{
    TextBox::focusInEvent(event);
    if (QList{Qt::TabFocusReason, Qt::BacktabFocusReason, Qt::ShortcutFocusReason}.contains(
            event->reason()))
        prepareForTyping();
    emit focused(event->reason());
}

void FieldEditor::focusOutEvent(QFocusEvent *event)
{
    TextBox::focusOutEvent(event);
    // Half a value is no decision, and its author is coming back to it.
    if (event->reason() == Qt::PopupFocusReason || event->reason() == Qt::ActiveWindowFocusReason)
        return;
    commitDraft();
    moveCursor(QTextCursor::Start);
}

void FieldEditor::paintFrame(QPainter &painter)
{
    const Colors &c = colors();
    const Tone tone = needsPerson() ? status().tone : Tone::Accent;

    if (!m_path.isCell())
        drawBox(painter, rect(), c.control, c.border);
    if (needsPerson())
        drawBox(painter, rect(), c.wash(tone, 0.9), c.wash(tone, 5));
    if (m_isCurrent)
        drawBox(painter, rect(), Qt::transparent, c.wash(Tone::Accent, hasFocus() ? 8 : 4));
    if (hasFocus())
        drawBox(painter, rect().adjusted(1, 1, -1, -1), Qt::transparent, c.accent, 5);
}

} // namespace earmark
