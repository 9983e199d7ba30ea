#include "app/cli/outputs.h"

#include "engine/base/files.h"
#include "engine/base/saving.h"
#include "engine/base/tr.h"

#include <QFileInfo>

#include <csignal>
#include <unistd.h>

namespace arifos::cli {
namespace {

QStringList inputsOf(const Arguments& arguments)
{
    QStringList paths =
        arguments.allOperands().mid(0, 1) + QStringList{"/dev/stdin", configFolder() + "/policies"};
    for (const QString option : {"cases", "policy", "file", "world", "patch"})
        paths += arguments.values(option);
    for (const QString& named : arguments.values("file"))
        paths += named.section('=', 1);
    return paths;
}

/// As the same call leaves it in the folder that it reviews.
bool isEarlierOutput(const QString& path)
{
    const QByteArray text = readRegularFile(path, mebibytes(64).count).value_or("");
    return text.contains(path.endsWith(".html") ? "data:application/json;base64,"
                                                : R"("payloadType": "application/vnd.in-toto)");
}

bool isAmong(const QString& path, const QStringList& inputs)
{
    const QString target = QFileInfo(path).canonicalFilePath();
    return QFileInfo(path).isFile() && std::any_of(inputs.begin(), inputs.end(), [&](const QString& input) {
               const QFileInfo folder(input);
               return isSameFile(path, input) ||
                      (folder.isDir() && isWithin(target, folder.canonicalFilePath()) &&
                       !isEarlierOutput(path));
           });
}

Expected<void> checkOutput(const QString& option, const QString& path, const Arguments& arguments)
{
    if (path == "-") {
        return arguments.has("json") ? failure(Tr::tr("--%1 - and --json cannot share stdout.").arg(option))
                                     : Expected<void>();
    }
    if (isAmong(path, inputsOf(arguments)))
        return unwritable(path, Phrase::tr("it is a part of what was given to read"));
    if (option == "report" && !isStream(path) && !path.endsWith(".html", Qt::CaseInsensitive) &&
        !path.endsWith(".htm", Qt::CaseInsensitive))
        return failure(Tr::tr("report: the name has to end in .html. The window can also export PDF."));
    return path.isEmpty() ? failure(Phrase::tr("The file name is empty.")) : refuseOwnFile(path);
}

} // namespace

Expected<void> prepareOutputs(const Arguments& arguments, const QList<Option>& options, Terminal& terminal)
{
    QStringList taken;
    for (const Option& option : options) {
        if (!option.isOutput || !arguments.has(option.name))
            continue;
        const QString path = arguments.value(option.name);
        if (auto checked = checkOutput(option.name, path, arguments); !checked)
            return checked;
        const QString whole = QFileInfo(path).absoluteFilePath();
        if ((path == "-" || !isStream(path)) && (taken.contains(whole) || isAmong(path, taken)))
            return unwritable(path, Phrase::tr("another option writes there too"));
        taken += whole;
        if (path == "-")
            terminal.out = Outlet(STDERR_FILENO);
    }
    return {};
}

Expected<void> saveOutput(const Arguments& arguments, const QString& option, const QByteArray& content)
{
    const QString path = arguments.value(option);
    // By now all is recorded, and no jail runs.
    for (const int number : isStream(path) ? QList{SIGINT, SIGTERM} : QList<int>())
        std::signal(number, SIG_DFL);
    return saveAs(path, content);
}

} // namespace arifos::cli
