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
    const std::unique_ptr<QCoreApplication> application =
        commandLine.opensWindow() ? std::make_unique<QApplication>(argc, argv)
                                  : std::make_unique<QCoreApplication>(argc, argv);
    return int(commandLine.run());
}
