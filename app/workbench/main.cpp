#include "engine/base/tr.h"
#include "engine/jail/process_setup.h"
#include "ui/window/main_window.h"
#include "ui/window/menus.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv)
{
    using namespace arifos;
    prepareProcess();
    const QApplication application(argc, argv);
    QApplication::setApplicationName("arifos-workbench");
    QApplication::setApplicationDisplayName("arifOS Sandbox");
    QApplication::setApplicationVersion(ARIFOS_VERSION);
    QApplication::setDesktopFileName("org.arifos.Workbench");
    useRememberedTranslation();

    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("Reviews model-written Python, JavaScript and TypeScript in a verified jail."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", Tr::tr("Programs, answers or cases to open."), "[FILE...]");
    parser.process(application);

    for (QStringList files = parser.positionalArguments();; files.clear()) {
        MainWindow window(files);
        window.show();
        if (const int status = QApplication::exec(); !window.wantsReopening())
            return status;
        useRememberedTranslation();
    }
}
