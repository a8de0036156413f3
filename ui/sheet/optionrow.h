#pragma once

#include <QAbstractButton>

namespace earmark {

/// A wide button for a sentence or several, with a short tag before it, such as a key or a time.
class OptionRow : public QAbstractButton
{
    Q_OBJECT

public:
    /// Tags are as wide as `widestTag`, so that the texts of several rows line up.
    OptionRow(const QString &tag, const QString &widestTag, const QString &text,
              QWidget *parent = nullptr);

    void setLit(bool isLit);
    /// Text beyond that many lines is left off.
    void setMostLines(int lines);

    QSize sizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString shownText(int width) const;
    int textWidth(int width) const;
    int textHeight(const QString &text, int width) const;

    QString m_tag;
    QString m_text;
    int m_tagWidth;
    std::optional<int> m_mostLines;
    bool m_isLit = false;
};

} // namespace earmark
