#pragma once

#include "core/model/lesson.h"

#include <QWidget>

namespace earmark {

class Desk;
class TextTable;

/// What a tenant's accepted records have taught about its suppliers. Any of it can be forgotten.
class LessonsPane : public QWidget
{
    Q_OBJECT

public:
    explicit LessonsPane(Desk &desk, QWidget *parent = nullptr);

    void load(const QString &tenant);
    /// To the suppliers whose names hold this text.
    void narrow(const QString &text);

protected:
    /// No key may act on a lesson that is out of sight.
    void showEvent(QShowEvent *) override { offer(); }
    void hideEvent(QHideEvent *) override { offer(); }

private:
    void present();
    void offer();
    void forget(bool isAll);

    Desk &m_desk;
    QString m_tenant;
    QString m_wanted;
    QList<Lesson> m_lessons;
    TextTable *m_table;
    QAction *m_forget;
    QAction *m_forgetAll;
};

} // namespace earmark
