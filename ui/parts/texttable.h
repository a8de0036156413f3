#pragma once

#include <QTreeWidget>

namespace earmark {

/// A short table of plain text, whose chosen row stays chosen when it is filled again.
class TextTable : public QTreeWidget
{
    Q_OBJECT

public:
    struct Row
    {
        QString id;
        QStringList cells;

        bool operator==(const Row &) const = default;
    };

    TextTable(const char *name, const QString &purpose, const QStringList &headings,
              QWidget *parent = nullptr);

    void setRows(const QList<Row> &rows);
    void setEmptyText(const QString &text) { m_emptyText = text; }

    /// Empty when no row is chosen.
    QString chosenId() const;
    void choose(const QString &id);
    void chooseFirstIfNone();

signals:
    /// By a person, and never by setRows() or choose().
    void chosen(const QString &id);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QList<Row> m_rows;
    QString m_emptyText;
};

} // namespace earmark
