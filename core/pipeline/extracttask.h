#pragma once

#include "core/extract/extractor.h"
#include "core/pipeline/embedtask.h"
#include "core/store/formstore.h"
#include "core/store/readingstore.h"

namespace earmark {

class ModelLibrary;
class SupplierIndexes;

/// The extract stage on the device. Its questions lead to one second listen, and then back here.
/// An interview goes by way of EmbedTask, unless its embeddings are stored.
/// A language model that the recording names reads after that.
class ExtractTask : public RecordingTask
{
public:
    ExtractTask(Workspace &workspace, const Job &job, const ModelLibrary &models,
                SupplierIndexes &suppliers);

private:
    void run() override;
    Result<> loadInputs();
    void read();
    Result<> store(Extraction extraction);
    void handToLanguageModel();
    bool isFirstReading() const;
    bool canListen() const;

    const ModelLibrary &m_models;
    SupplierIndexes &m_suppliers;
    StoredTranscript m_heard;
    StoredForm m_form;
    Setting m_setting;
    std::optional<StoredInterview> m_scored; ///< If the form has scores.
};

} // namespace earmark
