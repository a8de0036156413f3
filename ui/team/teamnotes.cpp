#include "ui/team/teamnotes.h"

#include "core/team/teamservice.h"
#include "ui/desk/desk.h"
#include "ui/desk/reviewsession.h"
#include "ui/parts/actions.h"
#include "ui/parts/banner.h"
#include "ui/parts/button.h"
#include "ui/parts/layout.h"
#include "ui/parts/texttable.h"

#include <QHeaderView>

using namespace Qt::StringLiterals;

namespace earmark {
namespace {

constexpr qsizetype MostCriteriaInSight = 4;

} // namespace

TeamNotes::TeamNotes(Desk &desk, ReviewSession &session, QWidget *parent)
    : QWidget(parent)
    , m_desk(desk)
    , m_session(session)
    , m_share(makeAction(this, {"share", tr("Confirm the Form and S&hare"), u"Shift+F9"_s},
                         [this] { m_desk.request(confirmForm, {m_session.wanted()}); }))
    , m_shareButton(new Button(m_share, tr("Share")))
    , m_company(new Banner)
    , m_kept(new Banner)
    , m_scorecards(new TextTable("otherScorecards", tr("The panel's scores"), {QString()}))
{
    m_company->setObjectName("company");
    m_kept->setObjectName("kept");
    m_kept->addWidget(m_shareButton);
    addAction(m_share);
    setLayout(
        column({m_company, m_kept, m_scorecards}, space::S, {space::XL, 0, space::XL, space::S}));

    TeamService &team = desk.team();
    connect(&team, &TeamService::statusChanged, this, &TeamNotes::refresh);
    connect(&team, &TeamService::companyChanged, this,
            [this](RecordId id, const QStringList &people) {
                if (id == m_session.wanted())
                    m_people = people;
                refresh();
            });
    connect(&session, &ReviewSession::changed, this, [this, &team](bool isAnotherRecord) {
        if (isAnotherRecord) {
            m_people.clear();
            team.lookAt(m_session.record() ? m_session.record()->recording.id : RecordId());
        }
        refresh();
    });
    // Not yet in a layout, where showing it would open a window.
    m_share->setEnabled(false);
    hide();
}

void TeamNotes::refresh()
{
    const Record *record = m_session.record();
    const QHash<RecordId, Kept> &kept = m_desk.team().status().standing.kept;
    const bool isKept = record && kept.contains(record->recording.id);
    const bool mayNotFit = isKept && kept[record->recording.id] == Kept::DoesNotFit;

    QString why;
    if (mayNotFit)
        why = tr("The team cannot see it yet, as it may not fit this form. Correct the form, or "
                 "share it.");
    else if (isKept)
        why = tr("It stays on this desk: you have no grant to this tenant's records of this kind.");
    m_kept->setStatus({u"shield"_s, Tone::Doubt, why});
    m_share->setEnabled(mayNotFit);
    m_shareButton->setVisible(mayNotFit);
    m_company->setStatus(
        {u"team"_s, Tone::Accent,
         m_people.isEmpty()
             ? QString()
             : tr("Also open for %1.").arg(QLocale().createSeparatedList(m_people))});
    showScorecards();
    setVisible(isKept || !m_people.isEmpty() || !m_scorecards->isHidden());
}

void TeamNotes::showScorecards()
{
    const Record *record = m_session.record();
    const bool hasAny = record && !record->otherScorecards.isEmpty();
    m_scorecards->setVisible(hasAny);
    if (!hasAny)
        return;

    QStringList headings{tr("Others' scores")};
    for (const Scorecard &scorecard : record->otherScorecards)
        headings << scorecard.author;
    QList<TextTable::Row> rows;
    for (const FieldSpec &spec : record->form->fields) {
        const bool isScore = spec.type == FieldType::Score;
        TextTable::Row line{spec.key, {spec.label}};
        bool isWorthShowing = isScore;
        for (const Scorecard &scorecard : record->otherScorecards) {
            const std::optional<Value> value = scorecard.sheet.fields.value(spec.key).value;
            line.cells << value.transform(toText).value_or(isScore ? tr("No evidence") : QString());
            isWorthShowing |= value.has_value();
        }
        if (isWorthShowing)
            rows << line;
    }
    m_scorecards->setColumnCount(headings.size());
    m_scorecards->setHeaderLabels(headings);
    m_scorecards->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_scorecards->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    m_scorecards->setRows(rows);
    m_scorecards->setFixedHeight(m_scorecards->header()->sizeHint().height()
                                 + std::min(rows.size(), MostCriteriaInSight)
                                       * m_scorecards->sizeHintForRow(0)
                                 + 2 * m_scorecards->frameWidth());
}

} // namespace earmark
