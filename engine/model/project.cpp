#include "engine/model/project.h"

#include "engine/base/files.h"
#include "engine/base/json.h"
#include "engine/base/text.h"

#include <QDir>
#include <QJsonDocument>
#include <QRegularExpression>

namespace arifos {
namespace {

constexpr qint64 kMaxStoredBytes = qint64{16} << 20U;
/// Of a deleted file and a created one, whose lines are compared.
constexpr qsizetype kMaxPairs = 10'000;

void findLines(ChangedFile& file)
{
    static const QString closing = R"(^[\s)\]},;]*(?:(?:else|finally|try)[\s:{]*)?)";
    static const QRegularExpression withHashes(closing + "(?:$|#)");
    static const QRegularExpression withSlashes(closing + R"((?:$|//|/\*|\*[ /]|\*$))");
    const QRegularExpression& idle = languageOfFile(file.path) == &python() ? withHashes : withSlashes;
    const auto withoutEnds = [](const std::optional<TreeFile>& side) {
        QStringList lines = side.value_or(TreeFile()).rawLines();
        for (QString& line : lines)
            line.chop(line.endsWith("\r\n") ? 2 : line.endsWith('\n') ? 1 : 0);
        return lines;
    };
    const QStringList before = withoutEnds(file.before);
    const QStringList after = withoutEnds(file.after);
    // Only a whole line of comment does nothing: code may follow the end of one.
    const auto isCode = [&](const QString& line) {
        return !line.contains(idle) || !line.section("*/", 1).trimmed().isEmpty() || line.contains('\r');
    };
    file.hunks = hunksBetween(before, after);
    for (const Hunk& hunk : std::as_const(file.hunks)) {
        const size_t known = file.lines.size();
        for (int at = hunk.newStart; at < hunk.newStart + hunk.newCount; ++at) {
            if (isCode(after[at]))
                file.lines.insert(at + 1);
        }
        const auto gone = before.begin() + hunk.oldStart;
        if (file.lines.size() > known || std::none_of(gone, gone + hunk.oldCount, isCode))
            continue;
        const auto next = std::find_if(after.begin() + hunk.newStart, after.end(), isCode);
        file.endsSooner = next == after.end();
        if (!file.endsSooner)
            file.lines.insert(static_cast<int>(next - after.begin()) + 1);
    }
}

/// Makes one entry of a deleted file and a created one that has the most of its lines.
void findRenames(QList<ChangedFile>& files)
{
    const auto linesOf = [](const TreeFile& file) {
        const QStringList lines = file.rawLines();
        return QSet(lines.begin(), lines.end());
    };
    qsizetype pairs = 0;
    for (ChangedFile& deleted : files) {
        if (deleted.after || !deleted.before || deleted.before->content.isEmpty())
            continue;
        const QSet<QString> old = linesOf(*deleted.before);
        ChangedFile* best = nullptr;
        double likeness = 0.5;
        for (ChangedFile& created : files) {
            // Moving code among the tests, or out of them, is no mere renaming.
            if (created.before || !created.after || created.isOfTests() != deleted.isOfTests() ||
                QFileInfo(created.path).suffix() != QFileInfo(deleted.path).suffix())
                continue;
            const QSet<QString> lines = ++pairs <= kMaxPairs ? linesOf(*created.after) : QSet<QString>();
            const double shared =
                created.after == deleted.before
                    ? 2
                    : static_cast<double>((lines & old).size()) /
                          static_cast<double>(std::max({lines.size(), old.size(), qsizetype{1}}));
            if (shared > likeness)
                std::tie(best, likeness) = std::pair(&created, shared);
        }
        if (best != nullptr)
            std::tie(best->from, best->before) = std::pair(deleted.path, std::exchange(deleted.before, {}));
    }
    files.removeIf([](const ChangedFile& file) { return !file.before && !file.after; });
}

Expected<std::optional<TreeFile>> sideFrom(const QJsonValue& stored)
{
    if (!stored.isObject())
        return std::nullopt;
    const auto mode = modeNamed(stored["mode"].toString());
    if (!mode)
        return failure(Phrase::tr("The record is damaged, or from a newer release."));
    // No text has a NUL, so one that was left out is not shown as empty.
    return TreeFile{contentFrom(stored["content"]).value_or(QByteArray(1, '\0')), *mode};
}

} // namespace

QString ChangedFile::change() const
{
    return !before ? "created" : !after ? "deleted" : from != path ? "renamed" : "modified";
}

QString ChangedFile::counts() const
{
    int added = 0;
    int removed = 0;
    for (const Hunk& hunk : hunks) {
        added += hunk.newCount;
        removed += hunk.oldCount;
    }
    return QString("+%1 −%2").arg(added).arg(removed);
}

bool ChangedFile::isOfTests() const
{
    return isTestFile(path) || isSetUp();
}

bool ChangedFile::isSetUp() const
{
    static const QRegularExpression own(
        R"((?:^|/)(?:conftest\.py|\.?pytest\.(?:ini|toml|py)|_?pytest/.*|tox\.ini|noxfile\.py|(?:jest|vitest)\.(?:config|setup)\.\w+|\.mocharc\.\w+)$)");
    static const QRegularExpression shared(R"((?:^|/)(?:pyproject\.toml|setup\.cfg|package\.json)$)");
    static const QRegularExpression section(
        R"re(^\[tool[.:]pytest(?:.*\n?)(?:(?!\[).*\n?)*|"test(?::[\w:-]+)?"\s*:\s*".*"|"(?:jest|mocha|vitest)"\s*:\s*(\{(?:[^{}]++|(?1))*\}))re",
        QRegularExpression::MultilineOption);
    const auto optionsIn = [](const std::optional<TreeFile>& side) {
        QString options;
        for (const auto& match : section.globalMatch(side.value_or(TreeFile()).rawLines().join("")))
            options += match.captured().simplified();
        return options;
    };
    return path.contains(own) || (path.contains(shared) && optionsIn(before) != optionsIn(after));
}

bool ChangedFile::isSourceIn(const Language& language) const
{
    static const QRegularExpression markup(
        R"((?:^|return|=>|[(=])\s*<(?:[A-Za-z][\w.]*(?:\s[^<>]*)?/?)?>\s*(?:$|[<{);]))",
        QRegularExpression::MultilineOption);
    static const QRegularExpression usesReact(R"((?i)['"]p?react['"/]|@flow|className=)");
    if (!after || !after->isText() || !language.runs(path))
        return false;
    const QString text = language.hasRegexLiterals ? QString::fromLatin1(after->content) : QString();
    return !text.contains(usesReact) || !text.contains(markup);
}

Project Project::between(const Tree& before, const Tree& after, const QString& folder, const QString& base)
{
    Project project{folder, base, arifos::sha256(after), {}, Tree()};
    for (auto file = after.begin(); file != after.end(); ++file) {
        const auto old = before.find(file.key());
        if (file->mode == TreeFile::Mode::InSubmodule || (old != before.end() && *old == *file))
            project.unchanged->insert(file.key(), *file);
        else
            project.files +=
                {file.key(), file.key(), old != before.end() ? std::optional(*old) : std::nullopt, *file};
    }
    for (auto file = before.begin(); file != before.end(); ++file) {
        if (!after.contains(file.key()) && file->mode != TreeFile::Mode::InSubmodule)
            project.files += {file.key(), file.key(), *file};
    }
    findRenames(project.files);
    std::sort(project.files.begin(), project.files.end(), [](auto& a, auto& b) { return a.path < b.path; });
    std::for_each(project.files.begin(), project.files.end(), findLines);
    return project;
}

const ChangedFile* Project::find(const QString& path) const
{
    const auto found = std::lower_bound(files.begin(), files.end(), path,
                                        [](auto& file, auto& wanted) { return file.path < wanted; });
    return found != files.end() && found->path == path ? &*found : nullptr;
}

bool Project::changes(int line, const QString& path) const
{
    const ChangedFile* file = find(path);
    return file != nullptr && std::any_of(file->hunks.begin(), file->hunks.end(), [&](const Hunk& hunk) {
               return line > hunk.newStart && line <= hunk.newStart + hunk.newCount;
           });
}

Tree Project::tree(Mix mix) const
{
    Tree all = unchanged.value_or(Tree());
    for (const ChangedFile& file : files) {
        const bool isOld = mix != Mix() && (file.isOfTests() ? mix.hasOldTests : mix.hasOldCode);
        if (const std::optional<TreeFile>& side = isOld ? file.before : file.after)
            all.insert(isOld ? file.from : file.path, *side);
    }
    return all;
}

Project::Mix Project::reduced(Mix mix) const
{
    const auto ofTests = std::mem_fn(&ChangedFile::isOfTests);
    return {mix.hasOldCode && !std::all_of(files.begin(), files.end(), ofTests),
            mix.hasOldTests && std::any_of(files.begin(), files.end(), ofTests)};
}

const Language& Project::language() const
{
    QHash<const Language*, std::pair<qsizetype, qsizetype>> counts;
    bool isTyped = false;
    const auto countsOf = [&](const QString& path) -> std::pair<qsizetype, qsizetype>& {
        const Language* own = languageOfFile(path);
        isTyped |= own == &typescript();
        return counts[own != nullptr ? &own->runtime() : nullptr];
    };
    for (const ChangedFile& file : files)
        countsOf(file.path).first += 1 + std::ssize(file.lines);
    for (const QString& path : unchanged.value_or(Tree()).keys()) {
        if (isTestFile(path))
            ++countsOf(path).second;
    }
    const Language* most = *std::max_element(runtimes().begin(), runtimes().end(), [&](auto* a, auto* b) {
        return counts.value(a) < counts.value(b);
    });
    return most == &javascript() && isTyped ? typescript() : *most;
}

QString Project::homeFor(const Language& language) const
{
    const Tree others = unchanged.value_or(Tree());
    const auto contentOf = [&](const QString& path) {
        const ChangedFile* changed = find(path);
        return changed != nullptr ? changed->after.value_or(TreeFile()).content : others.value(path).content;
    };
    const auto anyManifest = [&](const QString& home, const QString& pattern) {
        return std::ranges::any_of(language.manifests, [&](const QString& name) {
            return QString(contentOf(home + name)).contains(QRegularExpression(pattern));
        });
    };
    std::optional<QStringList> common;
    const auto takeIn = [&](const QString& path) {
        const QStringList names = path.section('/', 0, -2).split('/', Qt::SkipEmptyParts);
        if (language.runs(path))
            common = QStringList(names.begin(), std::ranges::mismatch(names, common.value_or(names)).in1);
    };
    for (const ChangedFile& file : files) {
        takeIn(file.path);
        takeIn(file.from);
    }
    for (auto path = others.keyBegin(); path != others.keyEnd(); ++path) {
        // A runner may take more for tests than isTestFile() does.
        if (path->contains("test") || path->contains("spec"))
            takeIn(*path);
    }
    QStringList names =
        anyManifest({}, language.namesTestRunner) ? QStringList() : common.value_or(QStringList());
    while (!names.isEmpty() &&
           (isTestFile(names.join('/') + '/') || !anyManifest(names.join('/') + '/', ".")))
        names.removeLast();
    return names.join('/');
}

QString Project::packagesFor(const Language& language) const
{
    QStringList wildcards = folder.isEmpty() ? QStringList() : language.projectPackages;
    if (const QString home = homeFor(language); !home.isEmpty())
        wildcards += QStringList(wildcards).replaceInStrings(QRegularExpression("^"), home + '/');
    for (const QString& wildcard : std::as_const(wildcards)) {
        for (const QString& found : foldersMatching(folder, {wildcard})) {
            const QString below = found.mid(folder.size() + 1);
            const auto isInIt = [&](const QString& path) { return isWithin(u'/' + path, u'/' + below); };
            // A link could lead anywhere on the host. What is committed goes in with the other files.
            if (isWithin(found, folder) && QDir::match(wildcard, below) && unchanged &&
                std::none_of(unchanged->keyBegin(), unchanged->keyEnd(), isInIt) &&
                std::none_of(files.begin(), files.end(),
                             [&](auto& file) { return isInIt(file.path) || isInIt(file.from); }))
                return found;
        }
    }
    return {};
}

QJsonObject Project::toJson() const
{
    qint64 room = kMaxStoredBytes;
    const auto sideJson = [&](const std::optional<TreeFile>& side) {
        if (!side)
            return QJsonValue();
        QJsonObject object{{"mode", nameOf(side->mode)}};
        if (side->content.size() <= room) {
            room -= side->content.size();
            object.insert("content", contentJson(side->content));
        }
        return QJsonValue(object);
    };
    const auto fileJson = [&](const ChangedFile& file) {
        return QJsonObject{{"path", file.path},
                           {"from", file.from},
                           {"after", sideJson(file.after)},
                           {"before", sideJson(file.before)}};
    };
    return {{"folder", folder}, {"base", base}, {"sha256", sha256}, {"files", jsonArray(files, fileJson)}};
}

Expected<Project> Project::fromJson(const QJsonObject& object)
{
    Project project{object["folder"].toString(), object["base"].toString(), object["sha256"].toString()};
    for (const QJsonValue stored : object["files"].toArray()) {
        const auto before = sideFrom(stored["before"]);
        const auto after = sideFrom(stored["after"]);
        if (!before || !after || !isPlainPath(stored["path"].toString()) ||
            !isPlainPath(stored["from"].toString()))
            return failure(Phrase::tr("The record is damaged, or from a newer release."));
        project.files += {stored["path"].toString(), stored["from"].toString(), *before, *after};
        findLines(project.files.last());
    }
    return project;
}

bool isReceiptFile(const QString& path, const QByteArray& content)
{
    if (!path.endsWith(".json") || !content.contains("application/vnd.in-toto+json") || isTestFile(path))
        return false;
    const QJsonObject envelope = QJsonDocument::fromJson(content).object();
    const QJsonDocument statement =
        QJsonDocument::fromJson(QByteArray::fromBase64(envelope["payload"].toString().toLatin1()));
    return envelope.keys() == QStringList{"payload", "payloadType", "signatures"} &&
           statement["predicateType"].toString().startsWith("urn:arifos:sandbox:");
}

bool isTestFile(const QString& path)
{
    static const QRegularExpression name(
        R"((?:^|/)(?:(?:tests?|__tests__)[/_.]|conftest\.py$)|[_.](?:test|spec)\.\w+$)");
    return path.contains(name);
}

} // namespace arifos
