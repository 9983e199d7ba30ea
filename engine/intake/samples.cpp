#include "engine/intake/samples.h"

#include "engine/base/words.h"
#include "engine/intake/file_names.h"
#include "engine/intake/other_languages.h"

#include <QRegularExpression>

namespace arifos {
namespace {

constexpr qsizetype kMaxCommands = 5;
constexpr qsizetype kMaxSectionsLookedAt = 100;
constexpr qsizetype kLongestCommand = 1000;

struct Command {
    QString script;
    QStringList arguments;
    /// The file after "<".
    QString input;
};

std::optional<Command> commandIn(const QString& line)
{
    static const QRegularExpression command(
        R"((?:^|[`:$>]\s*|^\s+)(?:python[\d.]*|py|node) +(?:\./)?([\w./-]+\.(?:py|[cm]?js))\b([^`]*))");
    static const QRegularExpression placeholder(R"(<[\w -]+>|\[.*\]|\.\.\.|…)");
    const QRegularExpressionMatch match = command.match(line);
    if (!match.hasMatch())
        return std::nullopt;
    Command found{match.captured(1), {}, {}};
    const QString rest = match.captured(2);
    const QStringList words =
        rest.contains(placeholder) ? QStringList() : shellWords(rest).value_or(QStringList());
    for (qsizetype at = 0; at < words.size(); ++at) {
        if (words[at] == "<")
            found.input = words.value(++at);
        else if (QStringView(u"|>&;#").contains(words[at].left(1)) && !words[at].isEmpty())
            break;
        else
            found.arguments += words[at];
    }
    return found;
}

/// For a block of data that has no name: the one file of its kind that the code or a command speaks of.
QString onlyFileOfKind(const QString& extension, const QString& uses)
{
    QStringList names;
    for (const auto& match :
         QRegularExpression(R"((?<=["' ])[\w-]+\.)" + extension + R"(\b)").globalMatch(uses))
        names += match.captured();
    names.removeDuplicates();
    return names.size() == 1 ? names.first() : QString();
}

Files dataIn(const QStringList& lines, const QList<Section>& sections, const QString& uses)
{
    static const QStringList extensions{"csv",  "tsv", "json", "jsonl", "txt", "log", "md", "xml",
                                        "yaml", "yml", "toml", "ini",   "cfg", "dat", "in", "html"};
    static const QRegularExpression ofTheResult(
        R"(\b(?:output|result|produce|generate|writ|print|will )|\bafter\b)",
        QRegularExpression::CaseInsensitiveOption);
    Files files;
    for (const Section& section : sections.mid(0, kMaxSectionsLookedAt)) {
        const Draft& draft = section.draft;
        if (section.frame != Section::Frame::Marks || draft.language != nullptr || section.isReasoning ||
            (!section.tag.isEmpty() && !isTagOfData(section.tag) && !extensions.contains(section.tag)) ||
            introductionOf(lines, draft.firstLine).contains(ofTheResult) || commandIn(draft.lines.first()))
            continue;
        QString name = fileNameOf(lines, draft.firstLine, extensions);
        if (name.isEmpty() && section.tag != "txt" && extensions.contains(section.tag))
            name = onlyFileOfKind(section.tag, uses);
        if (!name.isEmpty() && uses.contains(name.section('/', -1)) && !files.contains(name))
            files.insert(name, (draft.lines.join('\n') + '\n').toUtf8());
    }
    return checkPaths(files.keys()) ? files : Files();
}

} // namespace

Samples samplesIn(const QStringList& lines, const QList<Section>& sections, const QString& code)
{
    QList<Command> commands;
    QString uses = code;
    for (const QString& line : lines) {
        const bool mayHoldOne =
            line.size() < kLongestCommand && (line.contains(".py") || line.contains("js"));
        if (const auto command =
                mayHoldOne && commands.size() < kMaxCommands ? commandIn(line) : std::nullopt) {
            commands += *command;
            uses += ' ' + line;
        }
    }
    const Files files = dataIn(lines, sections, uses);
    Samples samples;
    for (const Command& command : commands.isEmpty() ? QList<Command>(1) : commands) {
        Case trial{.arguments = command.arguments, .files = files};
        trial.input = trial.files.take(command.input);
        if (trial != Case() && !samples.cases.contains(trial))
            samples.cases += trial;
        samples.scripts += command.script;
    }
    return samples;
}

} // namespace arifos
