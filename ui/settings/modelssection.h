#pragma once

#include "core/speech/modellibrary.h"
#include "ui/settings/section.h"

#include <list>

class QProgressBar;

namespace earmark {

class Button;

/// The models on this device: download them ahead of need, import them, or check them.
class ModelsSection : public Section
{
    Q_OBJECT

public:
    explicit ModelsSection(Desk &desk, QWidget *parent = nullptr);

protected:
    void load() override;

private:
    struct Row
    {
        Model model;
        Label *state;
        QProgressBar *progress;
        Button *fetch;
        std::unique_ptr<ModelLibrary> download; ///< While this section has one running.
    };

    void addModel(const Model &model);
    void toggleDownload(Row &row);
    void browse();
    /// Runs something that reads whole models, one such thing at a time.
    void examine(const std::function<Result<>(ModelLibrary &)> &work, const QString &news);

    std::list<Row> m_rows;
    Button *m_import;
    Button *m_verify;
    bool m_isExamining = false;
};

} // namespace earmark
