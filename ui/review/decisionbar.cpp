#include "ui/review/decisionbar.h"

#include "ui/parts/actions.h"
#include "ui/parts/banner.h"
#include "ui/parts/button.h"
#include "ui/parts/layout.h"
#include "ui/parts/wording.h"
#include "ui/sheet/fieldeditor.h"
#include "ui/sheet/scoreeditor.h"
#include "ui/sheet/sheetview.h"

#include <QKeyEvent>

using namespace Qt::StringLiterals;

namespace earmark {
namespace {

FieldEditor *firstUnscored(const SheetView &sheet)
{
    for (FieldEditor *editor : sheet.editors()) {
        if (qobject_cast<ScoreEditor *>(editor) && editor->isLacking())
            return editor;
    }
    return nullptr;
}

} // namespace

DecisionBar::DecisionBar(ReviewSession &session, SheetView &sheet, QWidget *parent)
    : QWidget(parent)
    , m_session(session)
    , m_sheet(sheet)
    , m_grounds(paragraph())
    , m_problems(new Banner)
    , m_standing(new Banner)
    , m_reason(new QLineEdit)
    , m_answer(new Button(QString()))
{
    makeActions();
    m_problems->setObjectName("problems");
    m_standing->setObjectName("standing");
    auto *reopen = new Button(m_reopen);
    reopen->setFlat(true);
    m_standing->addWidget(reopen);

    m_reason->setObjectName("reason");
    m_answer->setDefault(true);
    auto *cancel = new Button(tr("Cancel"));
    m_prompt = boxed(row({Grow{m_reason}, cancel, m_answer}));

    m_acceptButton = new Button(m_accept);
    m_acceptButton->setObjectName("acceptButton");
    m_acceptButton->setDefault(true);
    m_acceptButton->setHint(keysOf(m_accept));
    m_choices = boxed(row({new Button(m_reject), new Button(m_hold), Stretch(), m_acceptButton}));
    setLayout(column({m_grounds, m_problems, m_standing, m_prompt, m_choices}, space::S,
                     {space::XL, space::M, space::L, space::M}));

    connect(cancel, &Button::clicked, this, &DecisionBar::withdrawQuestion);
    connect(m_answer, &Button::clicked, this, &DecisionBar::answer);
    connect(m_reason, &QLineEdit::textChanged, this, &DecisionBar::refresh);
    connect(&sheet, &SheetView::changed, this, &DecisionBar::refresh);
    connect(&sheet, &SheetView::visited, this, [this] { ask(Question::None); });
    connect(&session, &ReviewSession::opened, this, [this] { ask(Question::None); });
    refresh();
}

void DecisionBar::makeActions()
{
    m_accept = makeAction(this, {"accept", tr("&Accept"), u"Ctrl+Enter; Ctrl+Return"_s},
                          [this] { accept(); });
    m_accept->setAutoRepeat(false);
    m_reject = makeAction(this, {"reject", tr("&Reject…"), u"Ctrl+R"_s},
                          [this] { ask(Question::WhyReject); });
    m_hold =
        makeAction(this, {"hold", tr("&Hold…"), u"Ctrl+H"_s}, [this] { ask(Question::WhyHold); });
    m_reopen = makeAction(this, {"reopen", tr("Re&open"), u"Ctrl+Shift+H"_s}, [this] {
        m_session.revise(tr("Reopen"), [](Reviewer &reviewer) { return reviewer.reopen(); });
    });
    addActions({m_accept, m_reject, m_hold, m_reopen});
}

void DecisionBar::offerAcceptance()
{
    m_acceptButton->setFocus();
}

void DecisionBar::refresh()
{
    const Record *record = m_session.record();
    const Decision decision = record ? record->decision : Decision();
    const bool isTyping = m_sheet.current() && m_sheet.current()->hasDraft();
    const bool isUndecided = decision.state == ReviewState::Open && decision.note.isEmpty();
    m_accept->setEnabled(record && (decision.state != ReviewState::Accepted || isTyping));
    m_reject->setEnabled(record && decision.state != ReviewState::Rejected);
    m_hold->setEnabled(record);
    m_reopen->setEnabled(!isUndecided);
    m_standing->setStatus(isUndecided ? Status() : Wording::decision(decision));
    m_answer->setEnabled(m_question == Question::WhyReject
                         || !m_reason->text().trimmed().isEmpty());
    m_prompt->setVisible(m_question != Question::None);
    m_choices->setVisible(m_question == Question::None);

    // A doubtful field, like a score, gives its reasons where it stands.
    const FieldEditor *editor = m_sheet.current();
    const bool hasGrounds = editor && !editor->needsPerson() && !editor->field().reasons.isEmpty()
                            && !qobject_cast<const ScoreEditor *>(editor);
    m_grounds->setVisible(hasGrounds);
    if (hasGrounds)
        m_grounds->setText(
            tr("%1: %2").arg(editor->spec().label, editor->field().reasons.join(u" · ")));
    showProblems();
}

void DecisionBar::showProblems()
{
    QList<FieldPath> lacking;
    for (const FieldEditor *editor : m_sheet.editors()) {
        if (editor->isLacking())
            lacking << editor->path();
    }
    QStringList messages;
    bool blocks = false;
    for (const Problem &problem : m_sheet.problems()) {
        const bool showsAtItsField =
            problem.fields.size() == 1 && lacking.contains(problem.fields.first());
        if (showsAtItsField && m_question != Question::WhyAccept)
            continue;
        messages << problem.message;
        blocks = blocks || problem.blocksAcceptance;
    }
    constexpr qsizetype MostShown = 4;
    if (messages.size() > MostShown)
        messages = messages.first(MostShown - 1)
                   << tr("Other problems: %L1.").arg(messages.size() - MostShown + 1);
    m_problems->setStatus(blocks ? Status{u"failed"_s, Tone::Bad, messages.join(u'\n')}
                                 : Status{u"doubt"_s, Tone::Doubt, messages.join(u'\n')});
}

void DecisionBar::accept()
{
    if (m_question != Question::None) {
        answer();
    } else if (FieldEditor *refused = m_sheet.commitDrafts()) {
        refused->enter();
    } else if (FieldEditor *unscored = firstUnscored(m_sheet)) {
        unscored->enter();
    } else if (std::ranges::any_of(m_sheet.problems(), &Problem::blocksAcceptance)) {
        ask(Question::WhyAccept);
    } else {
        decide(tr("Accept"), tr("Accepted %1"),
               [](Reviewer &reviewer) { return reviewer.accept(); });
    }
}

void DecisionBar::ask(Question question)
{
    m_question = question;
    const std::array<std::pair<QString, QString>, 4> wording{
        {{},
         {tr("Why accept it anyway?"), tr("Accept")},
         {tr("Reason, if you have one"), tr("Reject")},
         {tr("What is it waiting for?"), tr("Hold")}}};
    const auto &[prompt, verb] = wording.at(std::size_t(question));
    m_reason->clear();
    m_reason->setPlaceholderText(prompt);
    m_reason->setAccessibleName(prompt);
    m_answer->setCaption(verb);
    if (question != Question::None) {
        m_prompt->show();
        m_reason->setFocus();
    }
    refresh();
}

void DecisionBar::answer()
{
    if (!m_answer->isEnabled())
        return;
    const QString reason = m_reason->text().trimmed();
    if (m_question == Question::WhyAccept)
        decide(tr("Accept"), tr("Accepted %1"), [reason](Reviewer &r) { return r.accept(reason); });
    else if (m_question == Question::WhyReject)
        decide(tr("Reject"), tr("Rejected %1"), [reason](Reviewer &r) { return r.reject(reason); });
    else
        decide(tr("Hold"), tr("Put %1 on hold"),
               [reason](Reviewer &r) { return r.reopen(reason); });
    m_sheet.setFocus();
    ask(Question::None);
}

void DecisionBar::withdrawQuestion()
{
    // Back to what stood in the way, if anything did.
    QList<FieldPath> atFault;
    for (const Problem &problem : m_sheet.problems())
        atFault << problem.fields;
    const QList<FieldEditor *> editors = m_sheet.editors();
    const auto culprit = std::ranges::find_if(
        editors, [&](const FieldEditor *editor) { return atFault.contains(editor->path()); });
    m_sheet.setFocus();
    ask(Question::None);
    if (culprit != editors.end())
        (*culprit)->enter();
    else
        m_sheet.advance();
}

void DecisionBar::decide(const QString &step, const QString &news,
                         const ReviewSession::Action &action)
{
    const Recording &recording = m_session.record()->recording;
    m_session.revise(step, action, [this, id = recording.id, name = recording.name, news] {
        const Record *record = m_session.record();
        const bool isApproval =
            record && record->recording.id == id && !record->decision.approver.isEmpty();
        emit decided(id,
                     (isApproval ? tr("Approved %1. It needs a second approver") : news).arg(name));
    });
}

void DecisionBar::keyPressEvent(QKeyEvent *event)
{
    if (m_question != Question::None && isEnter(event))
        answer();
    else if (m_question != Question::None && event->key() == Qt::Key_Escape)
        withdrawQuestion();
    else
        QWidget::keyPressEvent(event);
}

} // namespace earmark
