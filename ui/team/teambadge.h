#pragma once

#include "ui/parts/label.h"

namespace earmark {

class Desk;
struct TeamStatus;

/// A few words on how the desk stands with its team, if it has one. Its actions() sync at once,
/// and hand work over.
class TeamBadge : public Label
{
    Q_OBJECT

public:
    explicit TeamBadge(Desk &desk, QWidget *parent = nullptr);

    static Status describe(const TeamStatus &status);

private:
    void refresh();
    void handOver();

    Desk &m_desk;
};

} // namespace earmark
