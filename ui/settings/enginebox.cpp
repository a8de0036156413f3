#include "ui/settings/enginebox.h"

#include "core/queue/routing.h"
#include "core/store/providerstore.h"
#include "core/store/workspace.h"
#include "ui/desk/desk.h"

namespace earmark {
namespace {

struct Choice
{
    QStringList providers;
    QString destination;
};

QString destinationOf(Workspace &workspace, Stage stage, const QString &engine, DataClass dataClass)
{
    const bool hears = stage == Stage::Transcribe;
    const Result<Provider> provider = workspace.providers().find(
        (hears ? routeFor : routeForText)(workspace, engine, dataClass).engine);
    if (!provider)
        return {};
    if (!workspace.providers().isApproved(provider->name, dataClass))
        return EngineBox::tr("%1 is not approved for this form, so nothing will be sent to it.")
            .arg(provider->name);
    return (hears ? EngineBox::tr("The audio will be sent to %1, at %2.")
                  : EngineBox::tr("The transcript will be sent to %1, at %2."))
        .arg(provider->name, provider->url.host());
}

} // namespace

EngineBox::EngineBox(Desk &desk, Stage stage, const QString &engine, QWidget *parent)
    : QComboBox(parent)
    , m_desk(desk)
    , m_stage(stage)
{
    const bool hears = stage == Stage::Transcribe;
    setObjectName(hears ? "intakeEngine" : "intakeExtractor");
    setAccessibleName(hears ? tr("Who transcribes new recordings")
                            : tr("Who reads the fields of new recordings"));
    setToolTip(accessibleName());
    setSizeAdjustPolicy(AdjustToContents);
    addItem(tr("This device"), OnDevice);
    if (engine != OnDevice)
        addItem(engine, engine);
    setCurrentIndex(count() - 1);

    connect(this, &QComboBox::currentIndexChanged, this, &EngineBox::load);
    connect(&desk.queue(), &QueueService::queueChanged, this, &EngineBox::load);
    load();
}

void EngineBox::setDataClass(DataClass dataClass)
{
    m_dataClass = dataClass;
    load();
}

void EngineBox::load()
{
    const auto read = [stage = m_stage, chosen = engine(),
                       dataClass = m_dataClass](Workspace &workspace) {
        return workspace.database().read([&] {
            return Choice{workspace.providers().namesFor(stage),
                          destinationOf(workspace, stage, chosen, dataClass)};
        });
    };
    m_desk.fetch(this, read, [this](const Choice &choice) {
        m_destination = choice.destination;
        // The chosen one stays, even if it is gone: the choice must never change by itself.
        for (int i = count() - 1; i > 0; --i) {
            if (i != currentIndex() && !choice.providers.contains(itemText(i)))
                removeItem(i);
        }
        for (const QString &name : choice.providers) {
            if (findData(name) < 0)
                addItem(name, name);
        }
        emit choiceChanged();
    });
}

} // namespace earmark
