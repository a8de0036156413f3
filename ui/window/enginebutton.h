#pragma once

#include "core/model/form.h"
#include "ui/parts/button.h"

class QDialog;

namespace earmark {

class Desk;
class EngineBox;
class Label;

/// Names who hears and reads new recordings, and opens the choice. With no provider it is hidden.
class EngineButton : public Button
{
    Q_OBJECT

public:
    EngineButton(Desk &desk, const QString &engine, const QString &extractor,
                 QWidget *parent = nullptr);

    QString engine() const;
    QString extractor() const;
    void setDataClass(DataClass dataClass);
    /// Says to whom new audio and text would be sent. Empty if they would stay on the device.
    QString destination() const;

private:
    void refresh();

    EngineBox *m_engine;
    EngineBox *m_extractor;
    Label *m_destination;
    QDialog *m_choice;
    QAction *m_open;
};

} // namespace earmark
