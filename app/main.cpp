#include "app/commands/commandline.h"
#include "app/commands/intakeoptions.h"
#include "app/commands/invocation.h"
#include "app/window.h"
#include "core/speech/modellibrary.h"

#include <QApplication>

using namespace earmark;

namespace {

Exit openWindow(Invocation &call)
{
    const Result<IntakeOptions> intake = readIntakeOptions(call);
    if (!intake)
        return call.misuse(intake.error().message);
    const bool isFiled = std::ranges::any_of(
        intakeOptions(), [&call](const auto &option) { return call.has(option.names().first()); });
    return Exit(runWindow({call.workspaceFolder(), ModelLibrary::defaultFolder(), call.arguments(),
                           isFiled ? std::optional(*intake) : std::nullopt}));
}

std::unique_ptr<QCoreApplication> makeApplication(CommandLine::Needs needs, int &argc, char **argv)
{
    if (needs == CommandLine::Needs::Nothing)
        return std::make_unique<QCoreApplication>(argc, argv);
    if (needs == CommandLine::Needs::Fonts)
        qputenv("QT_QPA_PLATFORM", "offscreen");
    return std::make_unique<QApplication>(argc, argv);
}

} // namespace

int main(int argc, char *argv[])
{
    QCoreApplication::setApplicationName("earmark");
    QCoreApplication::setApplicationVersion(EARMARK_VERSION);

    const CommandLine commandLine(QStringList(argv, argv + argc),
                                  {{},
                                   "[PATH...]",
                                   Command::tr("Open the window, adding any files."),
                                   intakeOptions(),
                                   openWindow});
    const auto application = makeApplication(commandLine.needs(), argc, argv);
    return int(commandLine.run());
}
