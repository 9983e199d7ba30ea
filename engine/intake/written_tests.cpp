#include "engine/intake/written_tests.h"

#include "engine/base/text.h"

#include <QRegularExpression>

namespace arifos {
namespace {

/// Each one that has a name costs a search of the whole text.
constexpr int kMaxLookedAt = 50;

QRegularExpression inLines(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::MultilineOption);
}

/// Empty for a text that cannot hold a test, so that most runs compile no regular expression.
QString searchable(const QByteArray& text)
{
    return text.contains("test") || text.contains(">>> ") || text.contains(" it(") ||
                   text.contains("\nit(") || text.contains("it.each")
               ? decodeUtf8(text)
               : QString();
}

/// Where the first test begins that nothing calls; -1 without one.
qsizetype firstUncalled(const QString& text, const Language::TestStyle& style, bool isEntry)
{
    if (text.isEmpty() || (isEntry && text.contains(QRegularExpression(style.runner))))
        return -1;
    auto tests = inLines(style.definition).globalMatch(text);
    for (int count = 0; count < kMaxLookedAt && tests.hasNext(); ++count) {
        const QRegularExpressionMatch test = tests.next();
        const QString name = test.captured(1);
        if (name.isEmpty() || !isEntry || text.count(QRegularExpression("\\b" + name + "\\b")) == 1)
            return test.capturedStart();
    }
    return -1;
}

} // namespace

bool hasTests(const Program& program)
{
    for (const QString& file : program.sources()) {
        const QString text = searchable(program.textOf(file));
        for (const Language::TestStyle& style : program.language().testStyles) {
            if (firstUncalled(text, style, false) >= 0)
                return true;
        }
    }
    return false;
}

bool wantsTestLibrary(const Program& program)
{
    const Language& language = program.language();
    const bool namesOne = std::any_of(language.testLibraries.begin(), language.testLibraries.end(),
                                      [&](auto& name) { return program.text().contains(name); });
    if (!hasTests(program))
        return false;
    // A program may have functions of its own by the names of a runner's. They take the place of those.
    return namesOne || (!language.testGlobals.isEmpty() &&
                        decodeUtf8(program.text()).contains(QRegularExpression(language.testGlobals)));
}

QList<Finding> findUncalledTests(const Program& program, const QString& file)
{
    const QString text = searchable(program.textOf(file));
    for (const Language::TestStyle& style : program.language().testStyles) {
        if (const qsizetype at = firstUncalled(text, style, file == program.entry()); at >= 0) {
            return {
                {.rule = Finding::Rule::UncalledTests,
                 .severity = Finding::Severity::Warning,
                 .line = static_cast<int>(QStringView(text).first(at).count('\n') + 1),
                 .length = 0,
                 .message = Phrase::tr("there are tests here that a plain run does not call; use \"test\"")}};
        }
    }
    return {};
}

bool wantsMoreThanARun(const Program& program)
{
    const Language& language = program.language();
    const auto shows = [&](const QString& file, const QString& pattern) {
        return !pattern.isEmpty() && decodeUtf8(program.textOf(file)).contains(QRegularExpression(pattern));
    };
    const QStringList files = program.sources();
    return shows(program.entry(), language.testGlobals) ||
           std::any_of(files.begin(), files.end(), [&](auto& file) {
               return !isTestFile(file) && shows(file, language.readsInput + '|' + language.readsArguments);
           });
}

bool isNotMeantToRun(const Program& program, const Place& place)
{
    static const QRegularExpression stub(R"(^\s+(?:pass\b|\.\.\.|raise NotImplementedError\b))");
    const QString line = program.lineAt(place);
    for (int above = place.line - 1; above > std::max(0, place.line - 20) && line.contains(stub); --above) {
        if (program.lineAt({place.file, above}).contains("def "))
            return program.lineAt({place.file, above - 1}).contains("abstractmethod");
    }
    // A handler that only fails the test.
    return isNotMeantToRun(line) || (line.trimmed().startsWith("except") &&
                                     isNotMeantToRun(program.lineAt({place.file, place.line + 1})));
}

bool isNotMeantToRun(const QString& part)
{
    static const QRegularExpression starter(
        R"(^\s*(?:import (?:doctest|unittest|pytest)|(?:sys\.exit\(|raise SystemExit\()?(?:unittest\.main|pytest\.main|doctest\.testmod)\([^()]*\)\)?)\s*(?:#.*)?$)");
    static const QRegularExpression fails(
        R"(^\s*(?:assert (?:False|0)\b|(?:(?:self|pytest|assert)\.)?fail\(|done\(\w+\)|raise AssertionError\b|)"
        R"(throw new Error\(.*(?:[Ss]hould (?:have|not have|not reach)|[Dd]id not throw|to throw)|f?["'`]\W*(?:FAIL|[✗✘❌])))");
    return part.contains(starter) || part.contains(fails);
}

} // namespace arifos
