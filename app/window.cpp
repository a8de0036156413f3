#include "app/window.h"

#include "ui/theme/theme.h"
#include "ui/window/mainwindow.h"

#include <QApplication>
#include <QLoggingCategory>
#include <QSettings>

using namespace Qt::StringLiterals;

namespace earmark {

int runWindow(const WindowOptions &options)
{
    // FFmpeg would print the tags of every recording that is played.
    QLoggingCategory::setFilterRules(u"qt.multimedia.*.info=false"_s);
    QApplication::setDesktopFileName(u"earmark"_s);
    installTheme();
    QSettings settings(u"earmark"_s, u"window"_s);
    Desk desk(options.workspaceFolder, options.modelFolder);
    MainWindow window(desk, options.intake, settings);
    window.show();
    if (!options.paths.isEmpty())
        desk.add(options.paths, options.intake);
    return QApplication::exec();
}

} // namespace earmark
