#pragma once

#include <QWidget>

class QLineEdit;

namespace earmark {

class Label;
class TranscriptView;

/// Finds text as it is typed. Enter goes on, Shift+Enter goes back, and Escape closes.
class FindBar : public QWidget
{
    Q_OBJECT

public:
    explicit FindBar(TranscriptView &text, QWidget *parent = nullptr);

    void begin();

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    enum class Direction { Here, Forward, Backward };

    void find(Direction direction);
    void end();

    TranscriptView &m_text;
    QLineEdit *m_query;
    Label *m_count;
};

} // namespace earmark
