#pragma once

#include <QWidget>

class QBoxLayout;
class QLineEdit;

namespace earmark {

class Button;
class TextBox;

/// Edits a list of short names that each have a longer text, such as scores and their anchors.
class PairList : public QWidget
{
    Q_OBJECT

public:
    using Pair = std::pair<QString, QString>;

    struct Spec
    {
        QString name; ///< Stable, and never translated.
        QString first;
        QString second;
        QString add;
        bool isNumbered = false; ///< The names are whole numbers, and the texts are sentences.
    };

    explicit PairList(Spec spec, QWidget *parent = nullptr);

    /// Less the lines that are still blank.
    QList<Pair> pairs() const;
    void setPairs(const QList<Pair> &pairs);

signals:
    void edited();

private:
    struct Line
    {
        QWidget *box;
        QLineEdit *first;
        TextBox *second;
    };

    void append(const Pair &pair);
    void addBlank();
    void remove(QWidget *box);

    Spec m_spec;
    QBoxLayout *m_column;
    Button *m_add;
    QList<Line> m_lines;
};

} // namespace earmark
