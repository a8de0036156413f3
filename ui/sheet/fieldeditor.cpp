#include "ui/sheet/fieldeditor.h"

#include "core/extract/typedvalue.h"
#include "core/spoken/codes.h"
#include "ui/parts/button.h"
#include "ui/parts/wording.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QPainter>

using namespace Qt::StringLiterals;

namespace earmark {

FieldEditor::FieldEditor(const FieldPath &path, const FieldSpec &spec, QWidget *parent)
    : QLineEdit(parent)
    , m_path(path)
    , m_spec(spec)
{
    setObjectName(path.isCell() ? QStringList{path.key, path.row, path.column}.join(u'.')
                                : path.key);
    setAccessibleName(spec.label);
    setAcceptDrops(false);
    setFrame(false);
    const int padding = path.isCell() ? space::XS : space::S;
    setTextMargins(padding, 0, padding, 0);
    if (isNumeric())
        setFont(figuresFor(TextStyle::Body));
    if (isNumeric() && path.isCell())
        setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    if (!spec.choices.isEmpty()) {
        setPlaceholderText(spec.choices.join(u" / "));
        setCompleter(new QCompleter(spec.choices, this));
        completer()->setCaseSensitivity(Qt::CaseInsensitive);
    }
    connect(this, &QLineEdit::textEdited, this, [this] {
        m_isEdited = true;
        m_complaint.clear();
        emit changed();
    });
    connect(this, &FieldEditor::changed, this, [this] {
        const QString state = (QStringList(status().text) + m_field.reasons).join(u'\n');
        setAccessibleDescription(state);
        setToolTip(plainToolTip(state));
        update();
    });
}

bool FieldEditor::isNumeric() const
{
    return m_spec.type == FieldType::Money || m_spec.type == FieldType::Number;
}

bool FieldEditor::needsPerson() const
{
    return m_field.status == FieldStatus::Doubtful || isLacking() || !m_complaint.isEmpty();
}

Status FieldEditor::status() const
{
    if (!m_complaint.isEmpty())
        return {u"failed"_s, Tone::Bad, tr("Not saved")};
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
    QList<Evidence> evidence = m_field.evidence;
    evidence.removeIf([&](const Evidence &old) { return old.words.overlaps(passage.words); });
    cite(QList{passage} + evidence);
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
    return parseTypedValue(m_spec, text, {.locale = locale, .recorded = m_recorded});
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
        setText(savedText());
        setCursorPosition(0);
        if (hasFocus())
            selectAll();
    }
    // Left open, its choices would land on whichever record came next.
    if (std::exchange(m_isEdited, false) && completer())
        completer()->popup()->hide();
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
    return QLineEdit::event(event);
}

void FieldEditor::keyPressEvent(QKeyEvent *event)
{
    const bool isCompleting = completer() && completer()->popup()->isVisible();
    if (isEnter(event)) {
        if (isCompleting)
            completer()->popup()->hide();
        if (!event->isAutoRepeat())
            emit entered();
    } else if (event->key() == Qt::Key_Escape && hasDraft() && !isCompleting) {
        discardDraft();
    } else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        emit stepped(event->key() == Qt::Key_Up ? -1 : 1);
    } else if (event->modifiers() == Qt::AltModifier && event->key() >= Qt::Key_0
               && event->key() <= Qt::Key_9) {
        // The key of an alternative that this field lacks would type its digit over the value.
        event->ignore();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void FieldEditor::focusInEvent(QFocusEvent *event)
{
    QLineEdit::focusInEvent(event);
    emit focused(event->reason());
}

void FieldEditor::focusOutEvent(QFocusEvent *event)
{
    QLineEdit::focusOutEvent(event);
    // Half a value is no decision, and its author is coming back to it.
    if (event->reason() == Qt::PopupFocusReason || event->reason() == Qt::ActiveWindowFocusReason)
        return;
    if (commitDraft())
        setCursorPosition(0);
}

void FieldEditor::paintEvent(QPaintEvent *event)
{
    const Colors &c = colors();
    const Tone tone = needsPerson() ? status().tone : Tone::Accent;
    QPainter painter(this);
    if (!m_path.isCell())
        drawBox(painter, rect(), c.control, c.border);
    if (needsPerson())
        drawBox(painter, rect(), c.wash(tone, 0.9), c.wash(tone, 5));
    if (m_isCurrent)
        drawBox(painter, rect(), Qt::transparent, c.wash(Tone::Accent, hasFocus() ? 8 : 4));
    if (hasFocus())
        drawBox(painter, rect().adjusted(1, 1, -1, -1), Qt::transparent, c.accent, 5);
    painter.end();
    QLineEdit::paintEvent(event);
}

} // namespace earmark
