#include "core/evaluate/trial.h"

#include "core/deliver/destination.h"
#include "core/review/records.h"
#include "core/store/scratch.h"
#include "core/store/workspace.h"
#include "core/suppliers/suppliers.h"

namespace earmark {

Trial::Trial(Workspace &real, IntakeOptions options)
    : m_real(real)
    , m_options(std::move(options))
{
    m_options.tenant = "evaluation";
}

Trial::~Trial() = default;

Result<Workspace *> Trial::prepare(const QString &corpusFolder, Medium medium)
{
    const auto addAll = [&](const Corpus &corpus) {
        Result<> added;
        if (!corpus.suppliers.isEmpty())
            added = importSuppliers(*m_scratch, m_options.tenant, corpus.suppliers)
                        .transform([](const auto &) {});
        for (const Script &script : corpus.scripts)
            added = added.and_then([&] { return add(script, medium); });
        return added;
    };
    return m_real.database()
        .read([this] { return m_real.forms().newest(m_options.formId); })
        .and_then([&](const StoredForm &stored) {
            m_form = stored.form;
            return openScratch().and_then([&] { return readCorpus(corpusFolder, *m_form); });
        })
        .and_then(addAll)
        .transform([this] { return m_scratch.get(); });
}

Result<Scores> Trial::score()
{
    if (const Result<> billed = copyCalls(*m_scratch, m_real); !billed)
        return std::unexpected(billed.error());
    Scorer scorer(*m_form);
    for (const auto &[script, id] : std::as_const(m_queued)) {
        const Result<Record> record = loadRecord(*m_scratch, id);
        if (!record)
            return std::unexpected(record.error());
        // The queue falls back on other engines, and their work must not count for this one.
        const bool succeeded =
            record->job.state == JobState::Succeeded
            && (record->reader.value_or(Reader{OnDevice}).provider == m_options.extractor
                || record->transcript->words.isEmpty())
            && (record->recording.medium == Medium::Text
                || record->transcript->engine == m_options.engine);
        scorer.add(script, record->sheet, succeeded);
    }
    return scorer.scores();
}

Result<> Trial::openScratch()
{
    if (!m_folder.isValid())
        return fail(ErrorKind::Storage, m_folder.errorString());
    return Workspace::open(m_folder.filePath("workspace")).and_then([this](auto opened) {
        m_scratch = std::move(opened);
        return copySetUp(m_real, *m_scratch);
    });
}

Result<> Trial::add(const Script &script, Medium medium)
{
    QString path = script.recording;
    Result<> exists;
    if (medium == Medium::Text) {
        // A cue-less WebVTT file says "no speech", where an empty text file would be refused.
        path = m_folder.filePath(QFileInfo(script.id).fileName() + ".txt");
        exists = Destination(path).write(script.words.trimmed().isEmpty() ? "WEBVTT"
                                                                          : script.words.toUtf8());
    } else if (path.isEmpty()) {
        exists = fail(ErrorKind::Input, tr("The corpus has no recording of “%1”.").arg(script.id));
    }

    IntakeOptions options = m_options;
    options.locale = script.locale;
    options.recorded = script.recorded;
    return exists.and_then([&] { return addFiles(*m_scratch, {path}, options); })
        .and_then([&](const IntakeReport &report) -> Result<> {
            if (report.records.isEmpty())
                return std::unexpected(report.refusals.value(0));
            m_queued.append({script, report.records.first()});
            return {};
        });
}

} // namespace earmark
