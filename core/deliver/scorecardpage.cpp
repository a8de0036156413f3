#include "core/deliver/scorecardpage.h"

#include <QCoreApplication>
#include <QTime>

using namespace Qt::StringLiterals;

namespace earmark {
namespace {

/// Qt skips the logical margins, which leaves a PDF's text in line with its rules and footer.
constexpr QLatin1StringView Page(R"(<!DOCTYPE html>
<html><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>%1</title><style>
body { font-family: sans-serif; font-size: 10pt; color: #1c2128; background: #ffffff;
       max-width: 46em; margin-block: 2em; margin-inline: auto; padding-inline: 1em; }
hr { border: 0; height: 1px; background-color: #d0d7de; }
h1 { font-size: 20pt; margin-bottom: 2px; }
h2 { font-size: 12pt; margin-top: 20px; margin-bottom: 2px; }
p { margin-top: 3px; margin-bottom: 3px; }
.quote { margin-left: 18px; margin-top: 6px; font-style: italic; color: #3d444d; }
.aside { color: #57606a; }
.score { color: #1f5fbf; }
</style></head><body>
%2
</body></html>
)");

struct Card
{
    Q_DECLARE_TR_FUNCTIONS(Card)
};

QString element(QLatin1StringView tag, const QString &markup, QLatin1StringView style = {})
{
    const QString attribute = style.isEmpty() ? QString() : uR"( class="%1")"_s.arg(style);
    return u"<%1%2>%3</%1>"_s.arg(tag, attribute, markup);
}

QString aside(const QString &text)
{
    return text.isEmpty() ? text : element("p"_L1, text.toHtmlEscaped(), "aside"_L1);
}

QString clockTime(Millis time)
{
    return QTime::fromMSecsSinceStartOfDay(int(time.count())).toString(u"H:mm:ss");
}

QString quoteOf(const Evidence &evidence)
{
    QString markup = Card::tr("“%1”").arg(evidence.quote).toHtmlEscaped();
    if (evidence.time.end > Millis()) {
        const QString times =
            u" %1–%2"_s.arg(clockTime(evidence.time.start), clockTime(evidence.time.end));
        markup += element("span"_L1, times, "aside"_L1);
    }
    return element("p"_L1, markup, "quote"_L1);
}

QString outcomeOf(const FieldSpec &spec, const Field &field)
{
    return field.value ? element("span"_L1,
                                 Card::tr("%1 of %2")
                                     .arg(toText(*field.value).toHtmlEscaped())
                                     .arg(spec.levels.last().score),
                                 "score"_L1)
                       : element("span"_L1, Card::tr("No evidence"), "aside"_L1);
}

QString summaryOf(const Record &record)
{
    QString items;
    for (const FieldSpec &spec : record.form->fields) {
        if (spec.type == FieldType::Score) {
            items += element(
                "li"_L1,
                spec.label.toHtmlEscaped() + u": "_s
                    + element("b"_L1, outcomeOf(spec, record.sheet.fields.value(spec.key))));
        }
    }
    return element("ul"_L1, items);
}

QStringList criterionOf(const FieldSpec &spec, const Field &field)
{
    const Level *level = field.value ? spec.level(*field.value) : nullptr;
    QStringList parts{
        element("h2"_L1, spec.label.toHtmlEscaped() + u": "_s + outcomeOf(spec, field)),
        aside(spec.description)};
    if (level) {
        parts << element("p"_L1, element("b"_L1, level->anchor.toHtmlEscaped()));
        std::ranges::transform(field.evidence, std::back_inserter(parts), quoteOf);
    }
    return parts;
}

QString particularOf(const FieldSpec &spec, const Field &field)
{
    const QString text = field.value.transform(toText).value_or(Card::tr("Not given"));
    return element("p"_L1, element("b"_L1, spec.label.toHtmlEscaped() + u':') + u' '
                               + text.toHtmlEscaped().replace(u'\n', "<br>"_L1));
}

QString provenanceOf(const Record &record)
{
    QStringList sentences;
    for (const ReviewEntry &entry : record.history) {
        if (entry.edit == Edit{{}, record.decision}) {
            const QDate day =
                QDateTime::fromMSecsSinceEpoch(entry.at.time_since_epoch().count()).date();
            sentences = {Card::tr("Scored and accepted by %1 on %2.")
                             .arg(entry.author, day.toString(Qt::ISODate))};
        }
    }
    if (!record.decision.note.isEmpty())
        sentences << Card::tr("Accepted despite a check: %1").arg(record.decision.note);
    if (record.transcript && !record.transcript->model.isEmpty()) {
        sentences << Card::tr("Quotes were transcribed by %1, and may hold errors.")
                         .arg(record.transcript->model);
    }
    return sentences.join(u' ');
}

} // namespace

PrintedCard scorecardOf(const Record &record)
{
    const Form &form = *record.form;
    const QString title = record.sheet.fields.value(form.headlineField)
                              .value.transform(toText)
                              .value_or(record.recording.name);
    QStringList parts{
        element("h1"_L1, title.toHtmlEscaped()),
        aside(Card::tr("%1, version %2 · %3 · recorded %4")
                  .arg(form.title, QString::number(form.version), record.recording.name,
                       record.recording.recorded.toString(Qt::ISODate))),
        u"<hr>"_s};
    for (const FieldSpec &spec : form.fields) {
        if (spec.type != FieldType::Score && spec.key != form.headlineField)
            parts << particularOf(spec, record.sheet.fields.value(spec.key));
    }
    parts << summaryOf(record) << aside(provenanceOf(record)) << u"<hr>"_s;
    for (const FieldSpec &spec : form.fields) {
        if (spec.type == FieldType::Score)
            parts << criterionOf(spec, record.sheet.fields.value(spec.key));
    }
    return {title, parts.join(u'\n')};
}

QString scorecardPage(const QList<PrintedCard> &cards)
{
    QStringList bodies;
    std::ranges::transform(cards, std::back_inserter(bodies), &PrintedCard::body);
    const QString title = cards.size() == 1 ? Card::tr("Scorecard: %1").arg(cards.first().title)
                                            : Card::tr("Scorecards");
    return Page.arg(title.toHtmlEscaped(),
                    bodies.join(uR"(<p style="page-break-after: always">&nbsp;</p>)"));
}

} // namespace earmark
