#pragma once

#include <QWidget>

class QListWidget;
class QStackedWidget;

namespace earmark {

struct ActionSpec;
class Desk;

/// A list of sections beside the one that is chosen. Its actions() go to each of them.
class SettingsPage : public QWidget
{
    Q_OBJECT

public:
    explicit SettingsPage(Desk &desk, QWidget *parent = nullptr);

signals:
    /// An action has chosen a section, perhaps while another page was showing.
    void needed();

private:
    void addSection(const ActionSpec &spec, QWidget *section);

    QListWidget *m_list;
    QStackedWidget *m_sections;
};

} // namespace earmark
