#pragma once

#include "ui/theme/colors.h"
#include "ui/theme/theme.h"

#include <QLabel>

namespace earmark {

/// A state in an icon, a tone and words.
struct Status
{
    QString icon;
    Tone tone = Tone::Muted;
    QString text;
};

/// Text that is never markup. It elides, unless it is told to wrap.
class Label : public QLabel
{
    Q_OBJECT

public:
    explicit Label(const QString &text = {}, TextStyle style = TextStyle::Body,
                   Tone tone = Tone::Plain, QWidget *parent = nullptr);

    void setTone(Tone tone);
    void setStatus(const Status &status);

    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Tone m_tone;
    QString m_icon;
};

/// A label that wraps.
Label *paragraph(const QString &text = {}, TextStyle style = TextStyle::Small,
                 Tone tone = Tone::Muted);

/// Tool tips guess at markup, so text from outside goes through this.
QString plainToolTip(const QString &text);

} // namespace earmark
