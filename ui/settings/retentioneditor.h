#pragma once

#include "core/model/result.h"
#include "core/model/retention.h"

#include <QWidget>

class QLineEdit;

namespace earmark {

class Banner;
class Desk;
class Workspace;

/// Boxes for the retention clocks of some classes of data, which say what would go at once.
class RetentionEditor : public QWidget
{
    Q_OBJECT

public:
    RetentionEditor(Desk &desk, const QList<DataClass> &classes, QWidget *parent = nullptr);

    /// Shows the stored clocks, unless others have been typed.
    void load();
    bool isChanged() const { return typed() != m_stored; }
    bool removesAtOnce() const { return m_dueNow > 0; }

    /// Saves the clocks as they are now. It refuses if more would go than the person was shown.
    std::function<Result<>(Workspace &)> saving() const;

signals:
    /// What would go within a month, soonest first.
    void previewed(const QList<earmark::Expiry> &expiries);

private:
    struct Box
    {
        DataClass dataClass;
        RetainedPart part;
        QLineEdit *days;
    };

    Retention typed() const;
    void preview();

    Desk &m_desk;
    QList<Box> m_boxes;
    Banner *m_warning;
    Retention m_stored;
    qsizetype m_dueNow = 0;
};

QString titleOf(RetainedPart part);

} // namespace earmark
