#include "ui/sheet/criterionnote.h"

#include "ui/parts/actions.h"
#include "ui/parts/layout.h"
#include "ui/parts/wording.h"
#include "ui/sheet/optionrow.h"
#include "ui/sheet/scoreeditor.h"

#include <QToolButton>

using namespace Qt::StringLiterals;

namespace earmark {

CriterionNote::CriterionNote(ScoreEditor &editor, QWidget *parent)
    : QWidget(parent)
    , m_editor(editor)
    , m_summary(new Label({}, TextStyle::Small, Tone::Muted))
    , m_noQuotes(paragraph(tr("No passage was found. If there is one, select its words in the "
                              "transcript and use them as evidence."),
                           TextStyle::Small, Tone::Doubt))
    , m_suggestion(paragraph())
    , m_quoteColumn(column({}, 2))
{
    m_suggestion->setObjectName(editor.path().key + ".suggestion");
    Label *description = paragraph(editor.spec().description);
    m_details =
        boxed(column({description, m_quoteColumn, m_noQuotes, rule(), makeLevels(), m_suggestion}));
    description->setHidden(description->text().isEmpty());
    setLayout(column({m_summary, m_details}, 0, {0, space::XS, space::M, space::S}));
    connect(&editor, &FieldEditor::changed, this, &CriterionNote::refresh);
}

QBoxLayout *CriterionNote::makeLevels()
{
    const QList<Level> &levels = m_editor.spec().levels;
    const QString noEvidenceKey(QChar{ScoreEditor::NoEvidenceKey});
    const QString widest = levels.last().score > 9 ? u"100"_s : noEvidenceKey;
    QBoxLayout *rows = column({}, 0);
    const auto add = [&](const QString &key, const QString &text, const Level *level) {
        auto *row = new OptionRow(key, widest, text);
        connect(row, &OptionRow::clicked, this, [this, level] { m_editor.score(level); });
        rows->addWidget(row);
        m_levels << row;
    };
    for (const Level &level : levels)
        add(QString::number(level.score), level.anchor, &level);
    add(noEvidenceKey, tr("No evidence: nothing that was said shows this either way."), nullptr);
    return rows;
}

QString CriterionNote::suggestion() const
{
    const Field &field = m_editor.field();
    if (field.status == FieldStatus::Confirmed)
        return field.reasons.mid(1).join(u' ');
    if (!field.value) // Then the reasons say how little the passages are worth.
        return field.evidence.isEmpty() ? QString() : field.reasons.join(u' ');
    return tr("The suggestion is %1. %2")
        .arg(Wording::value(*field.value), field.reasons.join(u' '));
}

void CriterionNote::refresh()
{
    const bool isOpen = m_editor.isCurrent();
    const Level *given = m_editor.level();
    const qsizetype quotes = m_editor.field().evidence.size();
    if (!m_editor.isLacking())
        m_summary->setText(given ? given->anchor : tr("Nothing that was said shows this."));
    else
        m_summary->setText(quotes > 0 ? tr("Passages to hear: %L1").arg(quotes)
                                      : tr("No passage was found"));
    m_summary->setHidden(isOpen);
    m_details->setVisible(isOpen);
    if (!isOpen)
        return;

    const QList<Level> &levels = m_editor.spec().levels;
    const qsizetype lit = given ? levels.indexOf(*given) : levels.size();
    for (qsizetype index = 0; index < m_levels.size(); ++index)
        m_levels.at(index)->setLit(!m_editor.isLacking() && index == lit);
    m_noQuotes->setVisible(quotes == 0);
    m_suggestion->setText(suggestion());
    m_suggestion->setHidden(m_suggestion->text().isEmpty());
    showQuotes();
}

void CriterionNote::showQuotes()
{
    const QList<Evidence> &evidence = m_editor.field().evidence;
    if (std::exchange(m_quoted, evidence) != evidence) {
        for (const OptionRow *old : std::exchange(m_quotes, {})) {
            old->parentWidget()->hide();
            old->parentWidget()->deleteLater();
        }
        for (qsizetype index = 0; index < evidence.size(); ++index) {
            const TimeSpan time = evidence.at(index).time;
            const QString tag =
                time.end > Millis() ? Wording::position(time.start) : QString::number(index + 1);
            auto *quote = new OptionRow(tag, tag.rightJustified(5, u'0'),
                                        tr("“%1”").arg(evidence.at(index).quote));
            connect(quote, &OptionRow::clicked, this, [this, index] { m_editor.turnTo(index); });
            QToolButton *drop = makeToolButton(
                makeAction(quote, {"dropQuote", tr("Drop This Passage"), {}, u"close"_s},
                           [this, index] { m_editor.dropPassage(index); }));
            QBoxLayout *line = row({Grow{quote}}, 0);
            line->addWidget(drop, 0, Qt::AlignTop);
            m_quoteColumn->addWidget(boxed(line));
            m_quotes << quote;
        }
    }
    for (qsizetype index = 0; index < m_quotes.size(); ++index) {
        m_quotes.at(index)->setLit(index == m_editor.passageIndex());
        m_quotes.at(index)->setMostLines(2);
    }
}

} // namespace earmark
