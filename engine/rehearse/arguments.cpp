#include "engine/rehearse/arguments.h"

#include "engine/rehearse/samples.h"

#include <QRegularExpression>

namespace arifos::rehearse {
namespace {

constexpr int kMaxPositions = 8;

QString argumentNamed(const QString& name)
{
    return sampleVariable(name)["value"].toString("made-up-" +
                                                  name.mid(name.indexOf(QRegularExpression(R"(\w)"))));
}

/// What argparse is told of, for the whole program or for one of its commands.
struct Parser {
    QStringList needed = {};
    /// Each is an option with its value, if it takes one.
    QList<QStringList> optional = {};

    void add(const QString& name, const QString& details)
    {
        static const QRegularExpression choice(R"re(choices *= *[\[({] *["']?([^"',\])}]+))re");
        static const QRegularExpression isSwitch(R"re(action *= *["'](?:store_|count))re");
        static const QRegularExpression number("type *= *(?:int|float)");
        static const QRegularExpression isNeeded("required *= *True");
        const auto chosen = choice.match(details);
        const QString value = chosen.hasMatch()          ? chosen.captured(1)
                              : details.contains(number) ? "1"
                                                         : argumentNamed(name);
        if (!name.startsWith('-'))
            needed += value;
        else if (details.contains(isNeeded))
            needed << name << value;
        else
            optional += details.contains(isSwitch) ? QStringList{name} : QStringList{name, value};
    }
};

QList<QStringList> forArgparse(const QString& text)
{
    static const QRegularExpression call(
        R"re(add_(argument|parser)\(\s*(?:["']-\w["'],\s*(?=["']))?["']([\w-]+)["']((?:[^()]|\([^()]*\))*))re");
    QList<Parser> parsers(1);
    for (const auto& found : call.globalMatch(text)) {
        if (found.captured(1) == "parser")
            parsers += {parsers.first().needed + QStringList{found.captured(2)}};
        else
            parsers.last().add(found.captured(2), found.captured(3));
    }
    QList<QStringList> lines;
    for (const Parser& parser : parsers.mid(parsers.size() > 1 ? 1 : 0)) {
        lines += parser.needed;
        for (const QStringList& option : parser.optional)
            lines += parser.needed + option;
    }
    return lines;
}

QStringList byPosition(const QString& text)
{
    static const QRegularExpression indexed(
        R"((?:(\w+) *= *(\w+\()?)?\b(sys\.argv|process\.argv|args)\[(\d)\](?:(?: if .*? else| *\|\|| *\?\?) *["']([^"']+)["'])?)");
    static const QRegularExpression unpacked(
        R"(\[([\w, ]+)\] = process\.argv\.slice\(2\)|([\w, ]+,[\w ]+) = sys\.argv\[1:)");
    QStringList words;
    const auto all = unpacked.match(text);
    for (const QString& name : all.captured(all.lastCapturedIndex()).split(',', Qt::SkipEmptyParts))
        words += argumentNamed(name.trimmed());
    for (const auto& found : indexed.globalMatch(text.contains("argv") ? text : QString())) {
        const int at = found.captured(4).toInt() - (found.captured(3) == "args"       ? 0
                                                    : found.captured(3) == "sys.argv" ? 1
                                                                                      : 2);
        while (words.size() <= at)
            words += "1";
        if (at >= 0 && found.hasCaptured(5))
            words[at] = found.captured(5);
        else if (at >= 0 && found.captured(2).isEmpty())
            words[at] = argumentNamed(found.captured(1).isEmpty() ? "url" : found.captured(1));
    }
    return words.mid(0, kMaxPositions);
}

} // namespace

QList<QStringList> sampleArguments(const Script& script)
{
    if (script.text().contains("add_argument("))
        return forArgparse(script.text());
    const QStringList words = byPosition(script.text());
    return words.isEmpty() ? QList<QStringList>() : QList<QStringList>{words, {}};
}

} // namespace arifos::rehearse
