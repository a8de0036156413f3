#include "core/providers/keys.h"

#include "core/providers/keyring.h"

#include <QCoreApplication>
#include <QRandomGenerator>
#include <QtConcurrentRun>

namespace earmark {
namespace {

Result<QString> fromEnvironment(const QString &variable)
{
    QString key = qEnvironmentVariable(qPrintable(variable)).trimmed();
    if (!key.isEmpty())
        return key;
    return fail(
        ErrorKind::Client,
        QCoreApplication::translate("Keys", "The key is missing: set %1, and start Earmark again.")
            .arg(variable));
}

} // namespace

QFuture<Result<QString>> keyOf(const Provider &provider)
{
    if (provider.keyInKeyring)
        return QtConcurrent::run(keyring::read, provider);
    return QtFuture::makeReadyValueFuture(
        provider.keyVariable.isEmpty() ? Result<QString>() : fromEnvironment(provider.keyVariable));
}

QString newWebhookSecret()
{
    std::array<quint32, 8> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    return "whsec_" + QByteArrayView(std::as_bytes(std::span(words))).toByteArray().toBase64();
}

} // namespace earmark
