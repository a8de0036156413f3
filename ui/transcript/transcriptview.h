#pragma once

#include "core/model/transcript.h"
#include "ui/theme/colors.h"

#include <QTextEdit>

namespace earmark {

/// A transcript in paragraphs, with evidence lit, unsure words underlined and the audio followed.
class TranscriptView : public QTextEdit
{
    Q_OBJECT

public:
    struct Mark
    {
        WordRange words;
        Tone tone = Tone::Accent;
        bool isLit = false; ///< It belongs to the field that has the focus.
    };

    explicit TranscriptView(QWidget *parent = nullptr);

    void setTranscript(const Transcript &transcript);

    WordRange selectedWords() const;
    /// The word that was last clicked, heard or shown.
    qsizetype wordInHand() const { return m_inHand; }

    void setMarks(const QList<Mark> &marks);
    void reveal(WordRange words);
    /// Like setTextCursor(), but leaves room to read on.
    void select(const QTextCursor &cursor);
    void deselect();
    /// Marks the word that is spoken at this time, or none.
    void follow(std::optional<Millis> position);

signals:
    void wordChosen(earmark::TimeSpan time);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void fillDocument();
    qsizetype wordAt(int position) const;
    qsizetype wordsBefore(Millis time) const;
    WordRange visibleWords() const;
    QList<QRectF> boxes(WordRange words) const;
    void paintTimes(QPainter &painter, WordRange visible) const;
    void chooseWordAtCursor();

    Transcript m_transcript;
    QList<int> m_starts;           ///< Each word's position in the document.
    QList<qsizetype> m_paragraphs; ///< The first word of each.
    QList<Mark> m_marks;
    qsizetype m_inHand = 0;
    qsizetype m_spoken = -1;
    bool m_isTimed = false;
};

} // namespace earmark
