#pragma once

#include "core/pipeline/remotetask.h"
#include "core/prompting/showntext.h"
#include "core/store/readingstore.h"

namespace earmark {

class SupplierIndexes;
struct Record;

/// The extract stage at a language model. It follows the device's own, whose reading stands if this
/// fails. A long transcript goes in parts, and each reply is stored, so that none is paid for
/// twice.
class RemoteExtractTask : public RemoteTask
{
public:
    RemoteExtractTask(Workspace &workspace, const Job &job, ProviderLinks &links,
                      SupplierIndexes &suppliers);

private:
    void begin() override;
    void prepare(const Record &record);
    void goOn();
    void ask(const Prompt &prompt);
    Result<> take(const QJsonObject &reply);
    Result<> halvePart();
    Result<> store();

    Prompt promptFor(WordRange part);

    SupplierIndexes &m_suppliers;
    std::shared_ptr<const Form> m_form;
    std::optional<ShownText> m_shown;
    StoredExtraction m_byDevice;
    QList<WordRange> m_parts; ///< Those still to be read.
    Sheet m_byModel;
};

} // namespace earmark
