#include "ui/settings/section.h"

#include "ui/desk/desk.h"
#include "ui/parts/banner.h"
#include "ui/parts/layout.h"
#include "ui/parts/wording.h"

#include <QPushButton>

using namespace Qt::StringLiterals;

namespace earmark {

Section::Section(Desk &desk, const char *name, const QString &title, const QString &purpose,
                 QWidget *parent)
    : QScrollArea(parent)
    , m_desk(desk)
    , m_outcome(new Banner)
    , m_body(column({}, space::M))
{
    setObjectName(name);
    setAccessibleName(title);
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    m_outcome->setObjectName(objectName() + "Outcome");

    QWidget *content =
        boxed(column({column({new Label(title, TextStyle::Title), paragraph(purpose)}, 2),
                      m_outcome, m_body, Stretch()},
                     space::M, {space::XL, space::L, space::XL, space::XL}));
    content->setMaximumWidth(29 * controlHeight());
    setWidget(content);
    useSurface(this);

    connect(&desk.queue(), &QueueService::queueChanged, this, [this] {
        if (isVisible())
            load();
    });
}

void Section::addHeading(const QString &text, const QWidgetList &buttons)
{
    QBoxLayout *line = row({Grow{new Label(text, TextStyle::Strong)}});
    for (QWidget *button : buttons)
        line->addWidget(button);
    m_body->addSpacing(space::M);
    add(column({line, rule()}));
}

Label *Section::addRow(const QString &name, const QString &explanation, QWidget *control)
{
    Label *detail = paragraph(explanation);
    QWidget *named = control->focusProxy() ? control->focusProxy() : control;
    // A button is known by what it says.
    if (!qobject_cast<QPushButton *>(named))
        named->setAccessibleName(name);
    named->setAccessibleDescription(explanation);
    add(row({Grow{boxed(column({new Label(name), detail}, 1))}, control}, space::XL));
    return detail;
}

void Section::add(QWidget *widget)
{
    m_body->addWidget(widget);
}

void Section::add(QLayout *layout)
{
    m_body->addLayout(layout);
}

void Section::say(const Status &status)
{
    m_outcome->setStatus(status);
}

void Section::act(const std::function<Result<>(Workspace &)> &work, const QString &news)
{
    m_desk.runAside(this, work, [this, news](const Result<> &outcome) { conclude(outcome, news); });
}

void Section::conclude(const Result<> &outcome, const QString &news)
{
    say(Wording::outcome(outcome, news));
    if (outcome)
        m_desk.queue().announceQueue();
    else
        ensureVisible(0, 0);
}

void Section::showEvent(QShowEvent *)
{
    load();
}

} // namespace earmark
