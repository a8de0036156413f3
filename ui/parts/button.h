#pragma once

#include <QPushButton>

namespace earmark {

/// A push button that can show its keys. Its text is never markup or a mnemonic.
class Button : public QPushButton
{
    Q_OBJECT

public:
    explicit Button(const QString &caption, QWidget *parent = nullptr);
    /// Triggers the action, and follows its text, icon, enabled state and visibility.
    explicit Button(QAction *action, const QString &caption = {}, QWidget *parent = nullptr);

    void setCaption(const QString &caption);
    void setHint(const QString &hint);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    int trimmingsWidth() const;

    QString m_caption;
    QString m_hint;
};

/// `name` is stable, and never translated.
Button *makeButton(const char *name, const QString &caption);

bool isEnter(const QKeyEvent *event);

} // namespace earmark
