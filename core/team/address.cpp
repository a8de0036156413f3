#include "core/team/address.h"

#include <QHostAddress>

#include <libpq-fe.h>

namespace earmark {
namespace {

ConnectionOptions takeOptions(PQconninfoOption *list)
{
    ConnectionOptions options;
    for (const PQconninfoOption *option = list; option && option->keyword; ++option) {
        if (option->val && *option->val != '\0')
            options.insert(option->keyword, option->val);
    }
    PQconninfoFree(list);
    return options;
}

ConnectionOptions optionsIn(const QString &url)
{
    return takeOptions(PQconninfoParse(url.toUtf8().constData(), nullptr));
}

bool isThisMachine(const QByteArray &host)
{
    const bool isSocket = host.isEmpty() || host.startsWith('/') || host.startsWith('@');
    return isSocket || host == "localhost" || QHostAddress(QString::fromUtf8(host)).isLoopback();
}

} // namespace

Result<Address> Address::parse(const QString &url)
{
    static const QRegularExpression scheme("^postgres(ql)?://");
    static const QRegularExpression inAuthority("^([a-z]+://[^:@/]*):[^@/]*(?=@)");
    static const QRegularExpression inQuery("(?<=[?&])password=[^&]*&?");
    static const QRegularExpression danglingMark("[?&]$");

    const QString whole = url.trimmed();
    const QString bare =
        QString(whole).replace(inAuthority, R"(\1)").remove(inQuery).remove(danglingMark);
    ConnectionOptions options = optionsIn(whole);
    const QByteArray password = options.take("password");
    // An "@" or a "/" that was not escaped would leave a part of the password in what is stored.
    const bool isMisread = options.value("host").contains('@') && !bare.contains("host=");
    // libpq's own complaint would quote the password.
    if (!whole.contains(scheme) || options.isEmpty() || options != optionsIn(bare) || isMisread
        || options.value("dbname").contains('@')) {
        return fail(ErrorKind::Input,
                    tr("That is not a URL such as postgresql://dana@db.example.com/earmark. In a "
                       "name or a password, write “@” as %40 and “/” as %2F."));
    }
    if (options.contains("service") || options.contains("sslpassword"))
        return fail(ErrorKind::Input, tr("The URL cannot have a “service” or an “sslpassword”."));
    return Address{bare, QString::fromUtf8(password)};
}

Result<ConnectionOptions> Address::options() const
{
    // Keep-alives are what notice a dead link while the desk only listens.
    ConnectionOptions options{{"application_name", "earmark"}, {"connect_timeout", "5"},
                              {"keepalives_idle", "30"},       {"keepalives_interval", "5"},
                              {"keepalives_count", "3"},       {"tcp_user_timeout", "30000"}};
    options.insert(optionsIn(url));
    options.insert("client_encoding", "UTF8");
    if (!password.isEmpty())
        options.insert("password", password.toUtf8());

    // What the URL leaves out, libpq takes from the environment.
    ConnectionOptions effective = takeOptions(PQconndefaults());
    effective.insert(options);
    const QByteArray hosts = effective.value("host") + ',' + effective.value("hostaddr");
    if (std::ranges::all_of(hosts.split(','), isThisMachine))
        return options;

    if (options.value("sslmode", "verify-full") != "verify-full") {
        return fail(ErrorKind::Policy,
                    tr("A database on another machine must prove who it is. Remove “sslmode” from "
                       "the URL, and name its certificate authority's file with “sslrootcert”."));
    }
    options.insert("sslmode", "verify-full");
    options.insert("gssencmode", "disable"); // It would be tried in place of TLS.
    if (!effective.contains("sslrootcert") && !QDir::home().exists(".postgresql/root.crt"))
        options.insert("sslrootcert", "system");
    return options;
}

} // namespace earmark
