#include "engine/base/tr.h"
#include "engine/jail/process_setup.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv)
{
    using namespace arifos;
    prepareProcess();
    const QApplication application(argc, argv);
    QApplication::setApplicationName("arifos-workbench");
    QApplication::setApplicationVersion(ARIFOS_VERSION);

    QCommandLineParser parser;
    parser.setApplicationDescription(
        Tr::tr("Reviews model-written Python and JavaScript in a verified jail."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", Tr::tr("Programs, answers or cases to open."), "[FILE...]");
    parser.process(application);

    MainWindow window(parser.positionalArguments());
    window.show();
    return QApplication::exec();
}
