#include "engine/running/input_files.h"

#include "engine/model/request.h"

#include <QDir>

namespace arifos {

InputFile InputFile::at(const QString& path)
{
    const QString name = QFileInfo(QDir::cleanPath(path)).fileName();
    return {name == "." || name == ".." ? QString() : name, path};
}

Expected<Files> readInputFiles(const QList<InputFile>& inputs, const Policy& policy)
{
    Files all;
    for (const InputFile& input : inputs) {
        const qint64 room = std::min(policy.tmpSize, kMaxFileBytes).count - sizeOf(all);
        const auto files = readTree(input.path, input.name,
                                    {.bytes = room, .entries = kMaxTmpEntries, .takesEmptyFolders = true});
        if (const auto apart =
                files.and_then([&](const Files& more) { return checkPaths(all.keys() + more.keys()); });
            !apart)
            return failure(apart.error());
        all.insert(*files);
    }
    return all;
}

} // namespace arifos
