#include "ui/recorder/recorderbar.h"

#include "ui/parts/actions.h"
#include "ui/parts/button.h"
#include "ui/parts/layout.h"
#include "ui/parts/wording.h"
#include "ui/theme/icons.h"

#include <QAudioSource>
#include <QDateTime>
#include <QDir>
#include <QProgressBar>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace earmark {
namespace {

QAudioFormat formatFor(const QAudioDevice &microphone)
{
    QAudioFormat speech;
    speech.setSampleRate(16'000);
    speech.setChannelCount(1);
    speech.setSampleFormat(QAudioFormat::Int16);
    return microphone.isFormatSupported(speech) ? speech : microphone.preferredFormat();
}

} // namespace

RecorderBar::RecorderBar(const QString &folder, QWidget *parent)
    : QWidget(parent)
    , m_folder(folder)
    , m_record(makeAction(this, {"record", tr("&Record"), u"Ctrl+Shift+R"_s},
                          [this] { m_take ? stop() : start(); }))
    , m_discard(makeAction(this,
                           {"discardTake", tr("&Discard What Is Being Recorded"), {}, u"remove"_s},
                           [this] { discard(); }))
    , m_length(new Label({}, TextStyle::SmallStrong, Tone::Bad))
    , m_level(new QProgressBar)
{
    addActions({m_record, m_discard});
    m_length->setFont(figuresFor(TextStyle::SmallStrong));
    m_level->setAccessibleName(tr("Microphone level"));
    m_level->setFixedWidth(2 * controlHeight());
    m_meter = boxed(row({m_length, m_level, makeToolButton(m_discard)}));
    setLayout(row({new Button(m_record), m_meter}));

    connect(&m_devices, &QMediaDevices::audioInputsChanged, this, &RecorderBar::refresh);
    refresh();
}

void RecorderBar::start()
{
    const QAudioDevice microphone = QMediaDevices::defaultAudioInput();
    const QAudioFormat format = formatFor(microphone);
    const QString name =
        tr("Recording %1.wav").arg(QDateTime::currentDateTime().toString(u"yyyy-MM-dd HH.mm.ss"));
    QDir().mkpath(m_folder);
    m_take.emplace(QDir(m_folder).filePath(name), format);
    m_source = new QAudioSource(microphone, format, this);

    const auto giveUp = [this] {
        emit failed(
            {.message = tr("The microphone cannot be heard. Check that it is plugged in.")});
        stop();
    };
    QIODevice *stream = m_source->start();
    if (!stream) {
        giveUp();
        return;
    }
    connect(stream, &QIODevice::readyRead, this, [this, stream] { hear(stream->readAll()); });
    connect(m_source, &QAudioSource::stateChanged, this, [giveUp](QtAudio::State state) {
        if (state == QtAudio::StoppedState)
            giveUp();
    });
    refresh();
}

void RecorderBar::hear(const QByteArray &samples)
{
    if (!m_take)
        return;
    if (const Result<> written = m_take->append(samples); !written) {
        emit failed(written.error());
        stop();
        return;
    }
    m_length->setText(Wording::position(m_take->length()));
    // The meter spans the top 60 dB.
    m_level->setValue(qRound(100 * std::clamp(1 + std::log10(m_take->level()) / 3, 0.0, 1.0)));
}

std::optional<QString> RecorderBar::endTake()
{
    if (!m_take)
        return std::nullopt;
    m_source->disconnect(this);
    m_source->stop();
    m_source->deleteLater();
    const auto path = m_take->length() > Millis() ? std::optional(m_take->path()) : std::nullopt;
    m_take.reset();
    refresh();
    return path;
}

void RecorderBar::stop()
{
    if (const auto path = endTake())
        emit recorded(*path);
}

void RecorderBar::discard()
{
    if (const auto path = endTake())
        QFile::remove(*path);
}

void RecorderBar::refresh()
{
    m_record->setVisible(m_take || !QMediaDevices::audioInputs().isEmpty());
    m_record->setText(m_take ? tr("Stop and &Keep") : tr("&Record"));
    // Short, so that the top bar keeps to one line beside the meter.
    m_record->setIconText(m_take ? tr("Stop") : QString());
    m_record->setIcon(icon(m_take ? u"stop"_s : u"microphone"_s));
    m_discard->setVisible(m_take.has_value());
    m_meter->setVisible(m_take.has_value());
    m_length->setText(Wording::position({}));
}

} // namespace earmark
