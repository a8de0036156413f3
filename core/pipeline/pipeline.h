#pragma once

#include "core/pipeline/remotetask.h"
#include "core/speech/engine.h"
#include "core/speech/modellibrary.h"
#include "core/suppliers/supplierindexes.h"

namespace earmark {

class Workspace;

/// Gives each job its task, and owns what the tasks share.
class Pipeline : public Stages
{
public:
    Pipeline(Workspace &workspace, const QString &modelFolder);

    int capacity(const QString &lane) override;
    std::unique_ptr<Task> createTask(const Job &job) override;

    std::array<const ModelLibrary *, 3> libraries() const
    {
        return {&m_models, &m_carefulModels, &m_embeddingModel};
    }

private:
    Workspace &m_workspace;
    ModelLibrary m_models;
    ModelLibrary m_carefulModels;
    ModelLibrary m_embeddingModel;
    Engine m_engine;
    ProviderLinks m_links;
    SupplierIndexes m_suppliers{m_workspace};
};

} // namespace earmark
