#include "engine/intake/several_files.h"

#include "engine/base/text.h"
#include "engine/intake/written_tests.h"
#include "engine/model/request.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace arifos {
namespace {

constexpr qsizetype kMaxEntries = 1000;

/// The words of the lines with which any of the files loads another.
QSet<QString> loadedNames(const Files& files, const QStringList& paths)
{
    static const QRegularExpression loading(
        R"(^\h*(?:from|import)\h.*|\b(?:require\(|import\(|from )["'`].*)",
        QRegularExpression::MultilineOption);
    static const QRegularExpression between(R"([^\w-]+)");
    QSet<QString> names;
    for (const QString& path : paths) {
        for (const auto& line : loading.globalMatch(decodeUtf8(files[path]))) {
            for (const QString& word : line.captured().split(between))
                names += word;
        }
    }
    return names;
}

} // namespace

bool isForeign(const QString& path)
{
    static const QRegularExpression foreign(
        R"((?:^|/)(?:\.git|\.env(?:\.(?!example$|sample$|template$).*)?|\.?venv|__pycache__|node_modules|\.\w+_cache|\.tox|\.idea|\.vscode)$)");
    return path.contains(foreign);
}

Expected<Files> readProgramFolder(const QString& path, QStringList* passedOver, Files* receipts)
{
    const auto skips = [&](const QString& below) {
        // Released decisions were made without any file of that name.
        const bool isLeftOut = isForeign(below) || below.section('/', -1).startsWith(".env.");
        if (isLeftOut && passedOver != nullptr && below != ".git")
            *passedOver += below;
        return isLeftOut;
    };
    return readTree(path, {}, {kLargestProgramFolder.count, kMaxEntries, skips}).map([&](Files files) {
        for (const QString& name : files.keys()) {
            if (!isReceiptFile(name, files[name]))
                continue;
            if (const QByteArray receipt = files.take(name); receipts != nullptr)
                receipts->insert(name, receipt);
        }
        return files;
    });
}

QStringList possibleEntries(const Files& files)
{
    QStringList paths = files.keys();
    paths.removeIf([](const QString& path) { return languageOfFile(path) == nullptr; });
    std::stable_partition(paths.begin(), paths.end(), std::not_fn(isTestFile));
    return paths;
}

QString entryByConvention(const Files& files, const QStringList& commanded)
{
    QStringList paths = possibleEntries(files);
    QString ofTests = paths.value(0);
    paths.removeIf([](const QString& path) { return isTestFile(path) || path.endsWith("__init__.py"); });
    if (paths.isEmpty())
        return ofTests;
    const auto isNamed = [](const QString& name) {
        return [name](const QString& path) { return QFileInfo(path).completeBaseName() == name; };
    };
    const auto isGuarded = [&](const QString& path) {
        return decodeUtf8(files[path])
            .contains(
                QRegularExpression(languageOfFile(path)->mainGuard, QRegularExpression::MultilineOption));
    };
    const QSet<QString> loaded = loadedNames(files, paths);
    const std::initializer_list<std::function<bool(const QString&)>> rules{
        [&](auto&) { return paths.size() == 1; },
        [&](auto& path) { return commanded.contains(path); },
        isNamed("main"),
        isNamed("__main__"),
        [](auto& path) { return QFileInfo(path).completeBaseName() == "index" && !path.contains('/'); },
        [&](auto& path) { return !loaded.contains(QFileInfo(path).completeBaseName()); },
        isGuarded,
        isNamed("app")};
    for (const auto& rule : rules) {
        if (std::count_if(paths.cbegin(), paths.cend(), rule) == 1)
            return *std::find_if(paths.cbegin(), paths.cend(), rule);
    }
    return {};
}

Expected<Program> programOf(Files files, const QString& entry)
{
    const QStringList possible = possibleEntries(files);
    if (possible.isEmpty())
        return failure(Phrase::tr("It holds no Python, JavaScript or TypeScript file."));
    if (!possible.contains(entry)) {
        return failure(Phrase::tr("\"%1\" is none of the program's source files: %2.")
                           .arg(inertLine(entry, 80), inertLine(possible.join(", "))));
    }
    const QByteArray bytes = files.take(entry);
    const bool isTyped = typescript().runs(entry) &&
                         std::any_of(possible.begin(), possible.end(),
                                     [](auto& path) { return languageOfFile(path) == &typescript(); });
    return Program::fromFile(entry, bytes, isTyped ? typescript() : *languageOfFile(entry))
        .and_then([&](const Program& program) { return program.withModules(files); });
}

} // namespace arifos
