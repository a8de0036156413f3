#include "ui/settings/modelssection.h"

#include "ui/desk/desk.h"
#include "ui/parts/button.h"
#include "ui/parts/filedialogs.h"
#include "ui/parts/label.h"
#include "ui/parts/layout.h"

#include <QDir>
#include <QProgressBar>

using namespace Qt::StringLiterals;

namespace earmark {
namespace {

QString purposeOf(const Model &model)
{
    const QMap<QString, QString> purposes{
        {"moonshine-base", ModelsSection::tr("Hears every recording.")},
        {"whisper-base", ModelsSection::tr("Listens again to the passages that carry values.")},
        {"whisper-small", ModelsSection::tr("Hears more carefully, when you ask for that.")},
        {"minilm",
         ModelsSection::tr("Finds the answers in an interview that bear on a criterion.")}};
    return purposes.value(model.name);
}

Status statusOf(ModelState state)
{
    switch (state) {
    case ModelState::Installed:
        return {u"checked"_s, Tone::Good, ModelsSection::tr("Installed")};
    case ModelState::Incomplete:
        return {u"doubt"_s, Tone::Doubt, ModelsSection::tr("Incomplete")};
    case ModelState::Missing:
        break;
    }
    return {u"missing"_s, Tone::Muted, ModelsSection::tr("Not here")};
}

} // namespace

ModelsSection::ModelsSection(Desk &desk, QWidget *parent)
    : Section(desk, "models", tr("Models"),
              tr("Each is downloaded when it is first needed, and all workspaces share them. They "
                 "are kept in %1.")
                  .arg(QDir::toNativeSeparators(desk.modelFolder())),
              parent)
    , m_import(makeButton("importModels", tr("Import from a Folder…")))
    , m_verify(makeButton("verifyModels", tr("Check the Files")))

{
    addHeading(tr("On this device"));
    for (const Model &model : modelCatalogue())
        addModel(model);
    addHeading(tr("For a desk that is never online"));
    addRow(tr("Bring the models from another computer"),
           tr("Download them there, copy its folder of models, and import that copy here."),
           m_import);
    addHeading(tr("If transcribing keeps failing"));
    addRow(tr("Look for damaged files"),
           tr("Each file is compared with the published one. A damaged one is downloaded again."),
           m_verify);

    setFocusProxy(m_import);

    connect(m_import, &Button::clicked, this, &ModelsSection::browse);
    connect(m_verify, &Button::clicked, this,
            [this] { examine(&ModelLibrary::verify, tr("No file is damaged.")); });
    connect(&desk.queue(), &QueueService::recordsChanged, this, [this] {
        if (isVisible())
            load();
    });
}

void ModelsSection::addModel(const Model &model)
{
    Row &shown = m_rows.emplace_back(model, new Label({}, TextStyle::SmallStrong), new QProgressBar,
                                     makeButton(qPrintable(model.name), {}));
    shown.progress->setAccessibleName(tr("Download of %1").arg(model.name));
    shown.progress->setFixedWidth(3 * controlHeight());
    shown.progress->hide();
    const QString size = QLocale().formattedDataSize(model.bytes(), 0, QLocale::DataSizeSIFormat);
    addRow(model.name, purposeOf(model) + u' ' + size,
           boxed(row({shown.progress, shown.state, shown.fetch}, space::M)));
    connect(shown.fetch, &Button::clicked, this, [this, &shown] { toggleDownload(shown); });
}

void ModelsSection::load()
{
    for (const Row &shown : m_rows) {
        const ModelState state = ModelLibrary(desk().modelFolder(), shown.model.files).state();
        const bool isFetching = shown.download != nullptr;
        shown.state->setStatus(statusOf(state));
        shown.state->setHidden(isFetching);
        shown.progress->setVisible(isFetching);
        shown.fetch->setHidden(state == ModelState::Installed && !isFetching);
        shown.fetch->setCaption(isFetching ? tr("Stop") : tr("Download"));
        shown.fetch->setAccessibleName(
            (isFetching ? tr("Stop downloading %1") : tr("Download %1")).arg(shown.model.name));
    }
}

void ModelsSection::toggleDownload(Row &row)
{
    if (row.download) {
        row.download.reset();
        return load();
    }
    row.download = std::make_unique<ModelLibrary>(desk().modelFolder(), row.model.files);
    connect(row.download.get(), &ModelLibrary::downloadProgress, row.progress,
            [&row](qint64 received, qint64 total) {
                row.progress->setValue(int(100 * received / total));
            });
    row.download->require().then(this, [this, &row](const Result<> &outcome) {
        row.download.release()->deleteLater();
        conclude(outcome, tr("%1 is installed.").arg(row.model.name));
        load();
    });
    load();
}

void ModelsSection::browse()
{
    askForFolder(this, tr("Import Models"), [this](const QString &folder) {
        examine(
            [folder](ModelLibrary &library) {
                return library.importFrom(folder).transform([](qsizetype) {});
            },
            tr("The models in that folder are imported."));
    });
}

void ModelsSection::examine(const std::function<Result<>(ModelLibrary &)> &work,
                            const QString &news)
{
    if (std::exchange(m_isExamining, true))
        return;
    say({u"waiting"_s, Tone::Muted, tr("Reading the files…")});
    desk().runAside(
        this,
        [work, folder = desk().modelFolder()](Workspace &) {
            ModelLibrary library(folder, filesOf(modelCatalogue()));
            return work(library);
        },
        [this, news](const Result<> &outcome) {
            m_isExamining = false;
            conclude(outcome, news);
            load();
        });
}

} // namespace earmark
