#include "ui/sheet/scoreeditor.h"

#include "core/extract/checks.h"

#include <QKeyEvent>

namespace earmark {

ScoreEditor::ScoreEditor(const FieldSpec &spec, QWidget *parent)
    : FieldEditor({spec.key}, spec, parent)
{
    setReadOnly(true);
    setTextInteractionFlags(Qt::NoTextInteraction);
    setPlaceholderText(
        tr("%L1 to %L2").arg(spec.levels.first().score).arg(spec.levels.last().score));
    setFixedWidth(fontMetrics().horizontalAdvance(tr("No evidence")) + space::XL);
}

bool ScoreEditor::isLacking() const
{
    return !isScored(spec(), field());
}

void ScoreEditor::score(const Level *level)
{
    choose(level ? std::optional<Value>(Decimal(level->score, 0)) : std::nullopt);
}

const Level *ScoreEditor::level() const
{
    return !isLacking() && field().value ? spec().level(*field().value) : nullptr;
}

QString ScoreEditor::savedText() const
{
    if (isLacking())
        return {};
    if (!field().value)
        return tr("No evidence");
    return tr("%1 of %L2").arg(FieldEditor::savedText()).arg(spec().levels.last().score);
}

void ScoreEditor::keyPressEvent(QKeyEvent *event)
{
    const QString typed = event->text().toUpper();
    const auto keyed = std::ranges::find(
        spec().levels, typed, [](const Level &each) { return QString::number(each.score); });
    if (keyed != spec().levels.end())
        score(&*keyed);
    else if (typed == QChar(NoEvidenceKey))
        score(nullptr);
    else if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        stepLevel(event->key() == Qt::Key_Left ? -1 : 1);
    else
        FieldEditor::keyPressEvent(event);
}

/// The way to a score that is more than one digit.
void ScoreEditor::stepLevel(int by)
{
    const QList<Level> &levels = spec().levels;
    const qsizetype next =
        level() ? levels.indexOf(*level()) + by : (by > 0 ? 0 : levels.size() - 1);
    if (next >= 0 && next < levels.size())
        score(&levels.at(next));
}

} // namespace earmark
