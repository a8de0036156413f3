#pragma once

#include "core/intake/intake.h"

#include <QWidget>

class QComboBox;

namespace earmark {

class Desk;
class EngineButton;
class QueueModel;
class RecorderBar;

/// The ways to add recordings, and the form and tenant that they are added with.
class IntakeBar : public QWidget
{
    Q_OBJECT

public:
    IntakeBar(Desk &desk, const QueueModel &queue, const IntakeOptions &defaults,
              QWidget *parent = nullptr);

    QAction *addFilesAction() const { return m_addFiles; }
    QAction *addSamplesAction() const { return m_addSamples; }
    IntakeOptions options() const;
    /// Says to whom new audio and text would be sent. Empty if they would stay on the device.
    QString destination() const;

    void add(const QStringList &paths);
    void stopRecording();

signals:
    void tenantChanged();

private:
    void addSamples();

    void listForms();
    void addTake(const QString &path);

    Desk &m_desk;
    IntakeOptions m_defaults;
    QAction *m_addFiles;
    QAction *m_addSamples;
    RecorderBar *m_recorder;
    QComboBox *m_form;
    QComboBox *m_tenant;
    EngineButton *m_engines;
};

} // namespace earmark
