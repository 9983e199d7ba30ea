#include "engine/explore/targets.h"

#include "engine/base/text.h"
#include "engine/explore/examples.h"
#include "engine/explore/guesses.h"
#include "engine/explore/literal.h"

#include <QRegularExpression>

namespace arifos::explore {
namespace {

constexpr qsizetype kSearchedCharacters = 1 << 19;
constexpr qsizetype kLongestInput = 1 << 16;
constexpr qsizetype kMaxInputs = 8;

QString textOf(const Program& program)
{
    QString text;
    for (const QString& path : program.sources())
        text += decodeUtf8(program.textOf(path).left(kSearchedCharacters - text.size()));
    return text + '\n';
}

bool readsInput(const Program& program)
{
    return textOf(program).contains(QRegularExpression(program.language().readsInput));
}

Target inputOf(const QList<Case>& cases, bool isShared)
{
    Target target{{}, isShared ? std::optional(QString()) : std::nullopt};
    for (const Case& trial : cases) {
        const Values input{textValue(decodeUtf8(trial.input.left(kLongestInput)))};
        if (!trial.input.isEmpty() && target.examples.size() < kMaxInputs && !target.examples.contains(input))
            target.examples += input;
    }
    for (const Value& guess : valuesIn(R"("5\n", "3 4\n", "3\n1 2 3\n", "3\n1\n2\n3\n", "Hello world\n")")) {
        if (target.examples.isEmpty())
            target.guesses += Values{guess};
    }
    return target;
}

/// The function of the same name or, where the two programs share none, the last of each.
std::optional<QString> counterpartOf(const Function& function, const QList<Function>& own,
                                     const QList<Function>& others)
{
    const auto namesake = [&](const Function& one) {
        const auto same =
            std::find_if(others.begin(), others.end(), [&](auto& each) { return each.callee == one.callee; });
        return same != others.end() ? same : std::find_if(others.begin(), others.end(), [&](auto& each) {
            return isSameName(each.name, one.name);
        });
    };
    if (const auto found = namesake(function); found != others.end())
        return found->callee;
    const bool sharesNone =
        std::all_of(own.begin(), own.end(), [&](auto& each) { return namesake(each) == others.end(); });
    if (sharesNone && !others.isEmpty() && function.callee == own.last().callee &&
        function.parameters.size() == others.last().parameters.size())
        return others.last().callee;
    return std::nullopt;
}

bool saysNothingOfShape(const Values& arguments)
{
    return std::all_of(arguments.begin(), arguments.end(), [](const Value& value) {
        return !value.isNumber() && value.text.empty() && value.items.empty();
    });
}

} // namespace

Targets targetsOf(const Program& program, const std::optional<Program>& other, QList<Case> cases)
{
    // What is meant to fail is no example of how to call it.
    cases.removeIf([](const Case& trial) { return !trial.ending.error.isEmpty(); });
    QString text = textOf(program) + (other ? textOf(*other) : QString());
    for (const Case& trial : cases)
        text.prepend(trial.call + '\n' + decodeUtf8(trial.appended.left(kLongestInput)) + '\n');
    text.truncate(kSearchedCharacters);

    Targets targets{{}, constantsIn(text)};
    if (readsInput(program))
        targets.all += inputOf(cases, other && readsInput(*other));
    const QList<Function> functions = functionsIn(program);
    const QList<Function> others = other ? functionsIn(*other) : QList<Function>();
    for (const Function& function : functions) {
        Target target{function.callee, counterpartOf(function, functions, others),
                      examplesOf(function, text)};
        if (std::all_of(target.examples.cbegin(), target.examples.cend(), saysNothingOfShape))
            target.guesses = guessesFor(function);
        targets.all += target;
    }
    return targets;
}

} // namespace arifos::explore
