#pragma once

#include "core/team/postgres.h"

namespace earmark {

/// Where a team's database is: a PostgreSQL connection URL, with its password kept apart.
struct Address
{
    Q_DECLARE_TR_FUNCTIONS(Address)

public:
    QString url;
    QString password;

    static Result<Address> parse(const QString &url);

    /// Off loopback they verify the server's certificate, and a URL that asks for less is refused.
    Result<ConnectionOptions> options() const;
};

} // namespace earmark
