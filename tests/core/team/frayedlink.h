#pragma once

#include "core/team/postgres.h"

#include <QThread>
#include <QUrl>

namespace earmark::test {

/// Relays one connection to a server on loopback, and breaks it in place of passing on the answer
/// to a given statement. The server has carried that statement out.
class FrayedLink
{
    Q_DISABLE_COPY_MOVE(FrayedLink)

public:
    FrayedLink(const QString &url, int statements);
    ~FrayedLink();

    std::unique_ptr<Postgres> connect() const;

private:
    QUrl m_url;
    QThread m_thread;
};

} // namespace earmark::test
