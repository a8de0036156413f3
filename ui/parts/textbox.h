#pragma once

#include <QTextEdit>

namespace earmark {

/// A box for plain text that is as tall as its text, so that it neither scrolls nor cuts any off.
class TextBox : public QTextEdit
{
    Q_OBJECT
    Q_PROPERTY(QString text READ text)

public:
    /// `name` is stable, and never translated.
    TextBox(const QString &name, const QString &purpose, QWidget *parent = nullptr);

    /// Unlike toPlainText(), it keeps the no-break spaces that some locales write in numbers.
    QString text() const;
    /// How many lines it has room for while it is empty.
    void setLeastLines(int lines);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void setPadding(int padding);
    virtual void paintFrame(QPainter &painter);
    bool event(QEvent *event) override;

private:
    void keepCursorInSight();

    int m_leastLines = 1;
};

} // namespace earmark
