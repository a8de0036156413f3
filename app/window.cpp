#include "app/window.h"

#include "app/doorway.h"
#include "ui/parts/layout.h"
#include "ui/window/mainwindow.h"

#include <QApplication>
#include <QFileInfo>
#include <QLoggingCategory>
#include <QSettings>

using namespace Qt::StringLiterals;

namespace earmark {
namespace {

constexpr auto ActivationToken = "XDG_ACTIVATION_TOKEN";

} // namespace

int runWindow(const WindowOptions &options)
{
    Visit own{{}, options.intake, qgetenv(ActivationToken)};
    for (const QString &path : options.paths)
        own.paths << QFileInfo(path).absoluteFilePath();
    Doorway doorway(options.workspaceFolder);
    if (doorway.handOver(own))
        return 0;

    QLoggingCategory::setFilterRules(u"qt.multimedia.*.info=false"_s);
    QApplication::setDesktopFileName(u"earmark"_s);
    installTheme();
    QSettings settings(u"earmark"_s, u"window"_s);
    Desk desk(options.workspaceFolder, options.modelFolder);
    IntakeOptions defaults = options.intake.value_or(IntakeOptions());
    defaults.description.clear(); // It describes the file that it came with, and no later one.
    MainWindow window(desk, defaults, settings);
    window.show();
    window.take(own.paths, own.intake);
    QObject::connect(&doorway, &Doorway::visited, &window, [&window](const Visit &visit) {
        if (!visit.activationToken.isEmpty())
            qputenv(ActivationToken, visit.activationToken);
        bringForward(window);
        window.take(visit.paths, visit.intake);
    });
    return QApplication::exec();
}

} // namespace earmark
