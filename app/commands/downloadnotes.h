#pragma once

#include "app/commands/invocation.h"

namespace earmark {

/// Tells of a download of models on standard error, once for each tenth.
class DownloadNotes
{
    Q_DECLARE_TR_FUNCTIONS(DownloadNotes)

public:
    void operator()(qint64 received, qint64 total)
    {
        const qint64 tenths = total > 0 ? received * 10 / total : 0;
        if (std::exchange(m_toldTenths, tenths) != tenths) {
            Invocation::note(
                tr("Downloading the models: %1% of %2")
                    .arg(tenths * 10)
                    .arg(QLocale().formattedDataSize(total, 0, QLocale::DataSizeSIFormat)));
        }
    }

private:
    qint64 m_toldTenths = -1;
};

} // namespace earmark
