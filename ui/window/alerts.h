#pragma once

#include <QObject>

namespace earmark {

class Desk;

/// Tells a person, once each, of what goes wrong where nobody is looking: a watched folder that
/// is held or cannot be read, or a provider that was set aside.
class Alerts : public QObject
{
    Q_OBJECT

public:
    explicit Alerts(Desk &desk, QObject *parent = nullptr);

signals:
    /// What was told is no longer so.
    void withdrawn(const QString &message);

private:
    void load();
    void present(const QStringList &troubles);

    Desk &m_desk;
    QStringList m_standing;
    QString m_told;
};

} // namespace earmark
