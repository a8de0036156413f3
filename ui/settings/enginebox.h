#pragma once

#include "core/model/form.h"
#include "core/model/job.h"

#include <QComboBox>

namespace earmark {

class Desk;

/// Chooses who transcribes new recordings, or who reads their fields: the device, or a provider.
class EngineBox : public QComboBox
{
    Q_OBJECT

public:
    EngineBox(Desk &desk, Stage stage, const QString &engine, QWidget *parent = nullptr);

    QString engine() const { return currentData().toString(); }
    void setDataClass(DataClass dataClass);
    /// Says to whom the audio or the text would be sent. Empty if it would stay on the device.
    QString destination() const { return m_destination; }

signals:
    /// The choices, or the destination, may have changed.
    void choiceChanged();

private:
    void load();

    Desk &m_desk;
    Stage m_stage;
    DataClass m_dataClass = DataClass::General;
    QString m_destination;
};

} // namespace earmark
