#include "ui/parts/layout.h"
#include "ui/window/notifier.h"

#include <QApplication>
#include <QDBusConnection>
#include <QDBusPendingReply>
#include <QWidget>

using namespace Qt::StringLiterals;

// Not through QSystemTrayIcon, which shows nothing on a desktop that has no tray.
namespace earmark {
namespace {

constexpr auto Service = "org.freedesktop.Notifications"_L1;
constexpr auto Path = "/org/freedesktop/Notifications"_L1;
constexpr int UsualTimeout = -1;

} // namespace

Notifier::Notifier(QWidget *parent)
    : QObject(parent)
    , m_widget(parent)
{
}

void Notifier::notify(const QString &title, const QString &text)
{
    if (m_widget->isActiveWindow())
        return;
    QApplication::alert(m_widget);
    // By its address, since D-Bus would start a bus of its own where there is none.
    const QString address = qEnvironmentVariable("DBUS_SESSION_BUS_ADDRESS");
    if (address.isEmpty())
        return;
    QDBusConnection bus = QDBusConnection::connectToBus(address, address);
    bus.connect({}, Path, Service, u"ActionInvoked"_s, this, SLOT(answer(uint)));

    QDBusMessage message = QDBusMessage::createMethodCall(Service, Path, Service, u"Notify"_s);
    message << u"Earmark"_s << m_shown << u"earmark"_s << title << text
            << QStringList{u"default"_s, tr("Review")} << QVariantMap() << UsualTimeout;
    auto *call = new QDBusPendingCallWatcher(bus.asyncCall(message), this);
    connect(call, &QDBusPendingCallWatcher::finished, this, [this, call] {
        m_shown = QDBusPendingReply<uint>(*call).value();
        call->deleteLater();
    });
}

void Notifier::answer(uint id)
{
    if (id == m_shown)
        bringForward(*m_widget->window());
}

} // namespace earmark
