#pragma once

#include "core/model/result.h"

#include <QScrollArea>

class QBoxLayout;

namespace earmark {

class Banner;
class Desk;
class Label;
class Workspace;
struct Status;

/// One section of the settings: a title, then a column of headings, rows and tables that scrolls.
class Section : public QScrollArea
{
    Q_OBJECT

protected:
    /// `name` is stable, and never translated. The banner of outcomes is named `name`Outcome.
    Section(Desk &desk, const char *name, const QString &title, const QString &purpose,
            QWidget *parent = nullptr);

    Desk &desk() const { return m_desk; }

    /// Reads what the section shows. It is called when the section appears, and after any process
    /// has changed a setting while it is in sight.
    virtual void load() = 0;

    /// The buttons act on what stands under it.
    void addHeading(const QString &text, const QWidgetList &buttons = {});
    /// Names the control, and returns the explanation for a row that has to change it.
    Label *addRow(const QString &name, const QString &explanation, QWidget *control);
    void add(QWidget *widget);
    void add(QLayout *layout);

    void say(const Status &status);
    /// Runs `work` aside, and concludes with its result.
    void act(const std::function<Result<>(Workspace &)> &work, const QString &news = {});
    /// Shows a failure. After a success it shows `news`, and tells every process of the change.
    void conclude(const Result<> &outcome, const QString &news = {});

    void showEvent(QShowEvent *event) override;

private:
    Desk &m_desk;
    Banner *m_outcome;
    QBoxLayout *m_body;
};

} // namespace earmark
