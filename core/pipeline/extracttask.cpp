#include "core/pipeline/extracttask.h"

#include "core/extract/formfile.h"
#include "core/extract/written.h"
#include "core/model/lane.h"
#include "core/queue/routing.h"
#include "core/review/records.h"
#include "core/speech/modellibrary.h"
#include "core/store/readingstore.h"
#include "core/store/recordingstore.h"
#include "core/store/supplierstore.h"
#include "core/store/workspace.h"
#include "core/suppliers/lessons.h"
#include "core/suppliers/supplierindexes.h"

#include <QtConcurrentRun>

namespace earmark {

ExtractTask::ExtractTask(Workspace &workspace, const Job &job, const ModelLibrary &models,
                         SupplierIndexes &suppliers)
    : RecordingTask(workspace, job)
    , m_models(models)
    , m_suppliers(suppliers)
{
}

void ExtractTask::run()
{
    proceed(workspace().database().read([this] { return loadInputs(); }), [this] {
        if (!m_scored || m_scored->unembedded.isEmpty())
            return read();
        emit finished([this] {
            enqueue(Stage::Extract, EmbeddingLane);
            return Result<>();
        });
    });
}

void ExtractTask::read()
{
    const auto read = [transcript = m_heard.transcript, form = m_form.form, setting = m_setting,
                       scored = m_scored]() -> Result<Extraction> {
        Extraction extraction =
            withDescription(extract(transcript, *form, setting), *form, setting);
        if (scored)
            scored->interview.score(scored->embeddings, extraction);
        return extraction;
    };
    proceed(QtConcurrent::run(read), [this](const Extraction &extraction) {
        emit finished([this, extraction] { return store(extraction); });
    });
}

Result<> ExtractTask::loadInputs()
{
    m_heard = workspace().readings().latestTranscript(recording().id).value_or(StoredTranscript());
    m_setting = settingOf(recording());
    m_setting.suppliers = m_suppliers.of(recording().tenant);
    m_setting.answers = workspace().readings().answers(m_heard.id);
    m_setting.description = workspace().recordings().description(recording().id);
    return workspace().forms().newest(recording().formId).transform([this](const StoredForm &form) {
        m_form = form;
        if (form.form->hasScores())
            m_scored = StoredInterview::load(workspace(), recording().id, m_heard, *form.form);
    });
}

Result<> ExtractTask::store(Extraction extraction)
{
    applyLessons(workspace().suppliers(recording().tenant), *m_form.form, extraction.sheet);
    const bool listens = !extraction.questions.isEmpty() && isFirstReading() && canListen();
    workspace().readings().addExtraction(recording().id, m_heard.id, m_form.hash, extraction);
    if (listens)
        enqueue(Stage::Listen, EngineLane);
    else
        handToLanguageModel();
    return refreshRecord(workspace(), recording().id).transform([](const Record &) {});
}

void ExtractTask::handToLanguageModel()
{
    const Form &form = *m_form.form;
    const QString extractor =
        routeForText(workspace(), recording().extractor, form.dataClass).engine;
    const bool asksAnything = !spokenFields(form).isEmpty() || !form.tables.isEmpty();
    if (extractor != OnDevice && asksAnything && !m_heard.transcript.words.isEmpty())
        enqueue(Stage::Extract, extractor);
}

/// Reading again, as under a form's new version, calls no speech engine.
bool ExtractTask::isFirstReading() const
{
    ReadingStore readings = workspace().readings();
    const auto last = readings.extraction(readings.latestExtraction(recording().id));
    return m_setting.answers.isEmpty()
           && (!last || last->transcript != m_heard.id
               || workspace().forms().idOf(last->formHash) != recording().formId);
}

bool ExtractTask::canListen() const
{
    // A desk that uses only a provider is not made to download the models.
    // A team's record may be here without its audio.
    return QFile::exists(path()) && recording().medium == Medium::Audio && !recording().copyRemoved
           && (isOnDevice(recording().engine) || m_models.isComplete());
}

} // namespace earmark
