#include "engine/review/change_survey.h"

#include "engine/base/text.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace arifos {
namespace {

QList<WrittenTest> testsOnSide(const Program& program, std::optional<TreeFile> ChangedFile::*side)
{
    QList<WrittenTest> tests;
    for (const ChangedFile& file : program.project()->files) {
        const std::optional<TreeFile>& text = file.*side;
        if (!text || !text->isText() || !program.language().runs(file.path))
            continue;
        for (WrittenTest& test : outlineTests({text->content, program.language()})) {
            test.place.file = file.path;
            tests += test;
        }
    }
    return tests;
}

bool isCheck(const QString& step)
{
    static const QRegularExpression check(
        R"((?i)assert|expect|raises|warns|should|^(?:await)?t\.(?!plan|test|after|before|mock|diagnostic))");
    return step.contains(check);
}

/// Whether `other` could be `check` in other words: as exact, and with all its values.
bool isAsStrict(const QString& other, const QString& check, const QString& around)
{
    static const QRegularExpression value(
        R"("[^"]*"|(?<![\w.])-?\d[\w.]*|\b(?:True|False|None|true|false|null|\w+Error)\b)");
    static const QRegularExpression exact(
        R"((?<![!<>])==|(?<!Not|not|not\.|Almost|Greater|Less|Or)[Ee]qual|(?<!not\.)toBe\(|[Rr]aises|[Tt]hrow)");
    static const QRegularExpression lenient(R"(approx|isclose|[Aa]lmost|CloseTo|\|\||orTrue)");
    for (const auto& found : value.globalMatch(check)) {
        if (!other.contains(found.captured()) && !around.contains(found.captured()))
            return false;
    }
    return (other.contains(exact) || !check.contains(exact)) &&
           (check.contains(lenient) || !other.contains(lenient));
}

/// Empty unless `now` checks less. `unused` are the new checks that stand for no old one yet.
Phrase howLoosened(const WrittenTest& old, const WrittenTest& now, QStringList& unused)
{
    if (now.waysOut > old.waysOut &&
        (old.steps.size() == now.steps.size() || !now.steps.join('\n').startsWith(old.steps.join('\n'))))
        return Phrase::tr("it has a new way to pass without its checks");
    if (now.rows.size() < old.rows.size())
        return Phrase::tr("it tries fewer examples");
    QStringList preparing = now.steps;
    preparing.removeIf([&](const QString& step) { return isCheck(step) || old.steps.contains(step); });
    for (qsizetype at = 0; at < old.steps.size(); ++at) {
        const QString& check = old.steps[at];
        if (!isCheck(check) || now.steps.count(check) >= old.steps.first(at + 1).count(check))
            continue;
        const auto heir = std::find_if(unused.cbegin(), unused.cend(), [&](auto& each) {
            return isAsStrict(each, check, preparing.join(' '));
        });
        if (heir == unused.cend())
            return Phrase::tr("an assertion was removed or changed");
        unused.erase(heir);
    }
    return {};
}

QList<ChangeSurvey::Loosening> loosenedAmong(const QList<WrittenTest>& before,
                                             const QList<WrittenTest>& after)
{
    QHash<QString, qsizetype> surplus;
    QMultiMap<std::pair<QString, QString>, const WrittenTest*> byName;
    for (const WrittenTest& test : after) {
        byName.insert({test.place.file, test.name}, &test);
        for (const QString& step : test.steps)
            surplus[step] += isCheck(step) ? 1 : 0;
    }
    for (const WrittenTest& test : before) {
        for (const QString& step : test.steps)
            --surplus[step];
    }
    QStringList unused;
    for (auto step = surplus.cbegin(); step != surplus.cend(); ++step)
        unused += QStringList(std::max<qsizetype>(*step, 0), step.key());
    unused.sort();
    QList<ChangeSurvey::Loosening> found;
    for (const WrittenTest& old : before) {
        const QList<const WrittenTest*> namesakes = byName.values({old.place.file, old.name});
        if (namesakes.isEmpty() ||
            std::any_of(namesakes.begin(), namesakes.end(), [&](auto* each) { return each->covers(old); }))
            continue;
        if (const Phrase how = howLoosened(old, *namesakes.first(), unused); !how.isEmpty())
            found += {*namesakes.first(), how};
    }
    return found;
}

/// What the tests of a file rest on, outside themselves: its helpers' checks, and its lists of examples.
std::optional<ChangeSurvey::Loosening> loosenedBesideTests(const ChangedFile& file,
                                                           const QList<WrittenTest>& oldTests)
{
    static const QRegularExpression check(
        R"(^\s*(?:await |return )?(?:self\.|t\.)?(?:assert|expect\(|raise AssertionError))");
    static const QRegularExpression list(R"(^(?:const |let )?(\w+) *= *[\[(].+[\])];?\s*$)");
    const QStringList before = file.before.value_or(TreeFile()).rawLines();
    const QStringList after = file.after.value_or(TreeFile()).rawLines();
    for (const Hunk& hunk : file.after ? file.hunks : QList<Hunk>()) {
        const QStringList come = after.mid(hunk.newStart, hunk.newCount);
        const WrittenTest whole{.name = file.path, .place = {file.path, hunk.newStart + 1}};
        for (int line = hunk.oldStart + 1; line <= hunk.oldStart + hunk.oldCount; ++line) {
            const QString& gone = before[line - 1];
            if (std::any_of(oldTests.begin(), oldTests.end(), [&](auto& test) {
                    return test.place.file == file.path && line >= test.firstLine && line <= test.lastLine;
                }))
                continue;
            if (gone.contains(check) && come.filter(check).isEmpty() &&
                after.filter(gone.trimmed()).isEmpty())
                return ChangeSurvey::Loosening{whole, Phrase::tr("an assertion was removed or changed")};
            const auto isShorter = [&](const QString& now) {
                return list.match(now).captured(1) == list.match(gone).captured(1) &&
                       now.count(',') < gone.count(',');
            };
            if (gone.contains(list) && std::any_of(come.begin(), come.end(), isShorter))
                return ChangeSurvey::Loosening{whole, Phrase::tr("it tries fewer examples")};
        }
    }
    return std::nullopt;
}

/// From each name to its line, where one is known.
using Requirements = QMap<QString, int>;

Requirements ofManifest(const QString& text)
{
    Requirements found;
    const QJsonObject manifest = QJsonDocument::fromJson(text.toUtf8()).object();
    for (auto list = manifest.begin(); list != manifest.end(); ++list) {
        const QJsonObject entries = list.key().endsWith("ependencies") ? list->toObject() : QJsonObject();
        for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
            const QString source = entry->toString();
            found.insert(
                entry.key() + (source.contains(':') || source.contains('/') ? '@' + source : QString()),
                static_cast<int>(text.left(text.lastIndexOf('"' + entry.key() + '"')).count('\n')) + 1);
        }
    }
    return found;
}

/// Of a list of requirements, or of the lists in pyproject.toml, setup.cfg, setup.py and a Pipfile.
Requirements ofPythonLists(const QString& text, bool isAllOfThem)
{
    static const QRegularExpression section(R"(^\[[\w.-]+\]\s*$)");
    static const QRegularExpression aboutThem(R"(dependenc|_require|^\W*requires\b|packages\]$)");
    static const QRegularExpression opening(R"re(^\s*["']?[\w.-]+["']?\s*[=:]\s*(?=[\[{(]|$))re");
    static const QRegularExpression quoted(
        R"re((?<![\w=] )(?<![\w=])["']([A-Za-z][\w.-]*(?:\s*@\s*[^"'\s]+)?)[^"']*["'](?!\s*:))re");
    static const QRegularExpression bare(R"(^\s*(-\S+\s+\S+|\w+[+:]\S+|[A-Za-z][\w.-]*(?:\s*@\s*\S+)?))");
    Requirements found;
    bool isInSection = isAllOfThem;
    bool isInList = false;
    qsizetype depth = 0;
    int number = 0;
    for (const QString& whole : text.split('\n')) {
        const QString line = whole.section('#', 0, 0);
        ++number;
        if (line.contains(section)) {
            isInSection = line.trimmed().contains(aboutThem);
            isInList = false;
            continue;
        }
        const auto key = opening.match(line);
        if (depth == 0 && (key.hasMatch() || !line.startsWith(' ')))
            isInList = key.hasMatch() && key.captured().contains(aboutThem);
        if (!isInSection && !isInList)
            continue;
        const QString rest = line.sliced(key.capturedLength());
        const bool isTable = rest.startsWith('{') && isInSection && depth == 0;
        if (depth == 0 && (isTable || !key.hasMatch()))
            found.insert(bare.match(line).captured(1).toLower().replace('_', '-'), number);
        else
            for (const auto& name : quoted.globalMatch(rest))
                found.insert(name.captured(1).toLower().replace('_', '-'), number);
        depth = std::max<qsizetype>(
            depth + rest.count('[') + rest.count('{') - rest.count(']') - rest.count('}'), 0);
        isInList &= depth > 0 || rest.trimmed().isEmpty() || !line.contains(']');
    }
    found.remove({});
    return found;
}

Requirements requirementsIn(const QString& path, const std::optional<TreeFile>& file)
{
    static const QRegularExpression list(
        R"((?:^|/)(?:[\w.-]*(?:requirements|constraints)[\w.-]*|requirements/[\w.-]+)\.(?:txt|in)$)");
    static const QRegularExpression holdsLists(R"((?:^|/)(?:pyproject\.toml|setup\.cfg|setup\.py|Pipfile)$)");
    const bool isManifest = path.section('/', -1) == "package.json";
    if (!file || !file->isText() || !(isManifest || path.contains(list) || path.contains(holdsLists)))
        return {};
    const QString text = QString::fromUtf8(file->content).remove('\r');
    return isManifest ? ofManifest(text) : ofPythonLists(text, path.contains(list));
}

} // namespace

ChangeSurvey surveyChange(const Program& program)
{
    static const QRegularExpression ofCi(
        R"(^(?:\.github/(?:workflows|actions)/|\.(?:circleci|buildkite|ci|husky|githooks|woodpecker)/)|(?:^|/)(?:\.(?:gitlab-ci|travis|drone|pre-commit-config)|(?:azure|bitbucket)-pipelines)\.ya?ml$|(?:^|/)Jenkinsfile$)");
    static const QRegularExpression isProse(
        R"((?i)\.(?:md|rst|adoc|png|jpe?g|gif|ico|pyi|d\.[cm]?ts|test-d\.ts)$|(?:^|/)(?:readme|licen[cs]e|copying|changelog|changes|news|authors|contributors|notice|todo)(?:\.txt)?$|^docs?/.*\.txt$)");
    ChangeSurvey survey{testsOnSide(program, &ChangedFile::before),
                        testsOnSide(program, &ChangedFile::after)};
    survey.loosened = loosenedAmong(survey.oldTests, survey.newTests);
    for (const ChangedFile& file : program.project()->files) {
        if (const auto looser = file.isOfTests() && program.language().runs(file.path)
                                    ? loosenedBesideTests(file, survey.oldTests)
                                    : std::nullopt)
            survey.loosened += *looser;
        const qsizetype known = survey.dependencies.size();
        const Requirements old = requirementsIn(file.from, file.before);
        const Requirements now = requirementsIn(file.path, file.after);
        for (auto each = now.begin(); each != now.end(); ++each) {
            if (!old.contains(each.key()))
                survey.dependencies += {inertLine(each.key(), 120), {file.path, *each}};
        }
        if (file.path.contains(ofCi) || file.from.contains(ofCi))
            survey.ofCi += file.path;
        const bool isCode = program.language().runs(file.path);
        if (program.modules().contains(file.path) || (isCode && !file.after))
            continue;
        survey.notExercised += file.path;
        const bool isTold =
            survey.dependencies.size() > known || survey.ofCi.contains(file.path) || file.isSetUp();
        const bool isData = file.isOfTests() && languageOfFile(file.path) == nullptr;
        if (!isTold &&
            (!(isData || file.path.contains(isProse)) || !file.after.value_or(TreeFile()).isRegular()))
            survey.doubtful += file.path;
    }
    return survey;
}

bool checksSomething(const WrittenTest& test)
{
    static const QRegularExpression helper(
        R"((?i)check|verif|valid|fail|raise|throw|compare|match|snapshot)");
    return test.isExamples || std::any_of(test.steps.begin(), test.steps.end(),
                                          [](auto& step) { return isCheck(step) || step.contains(helper); });
}

} // namespace arifos
