#include "engine/model/expected_ending.h"

#include <QRegularExpression>

namespace arifos {
namespace {

constexpr qsizetype kLongestKeptMessage = 200;
constexpr int kMaxExitStatus = 255;

} // namespace

QString Raised::message() const
{
    if (text == kinds.value(0))
        return {};
    return (text.startsWith(kinds.value(0) + ':') ? text.section(':', 1) : text).simplified();
}

bool ExpectedEnding::matches(const Raised& raised, int status) const
{
    if (status != exit.value_or(status))
        return false;
    if (error.isEmpty())
        return raised.text.isEmpty();
    return status != 0 && raised.kinds.contains(error.section(':', 0, 0).section('.', -1).trimmed()) &&
           raised.message().contains(error.section(':', 1).simplified());
}

ExpectedEnding ExpectedEnding::of(const Raised& raised, int status)
{
    if (status == 0)
        return {};
    if (raised.kinds.isEmpty())
        return {.exit = status};
    const QString message = raised.message().left(kLongestKeptMessage);
    return {raised.kinds.first() + (message.isEmpty() ? QString() : ": " + message)};
}

QString ExpectedEnding::text() const
{
    QStringList lines;
    if (!error.isEmpty())
        lines += "raises " + error.simplified();
    if (exit)
        lines += "exit " + QString::number(*exit);
    return lines.join('\n');
}

void ExpectedEnding::addTo(QJsonObject& object) const
{
    if (!error.isEmpty())
        object.insert("expected_error", error);
    if (exit)
        object.insert("expected_exit", *exit);
}

Expected<ExpectedEnding> ExpectedEnding::fromJson(const QJsonObject& object)
{
    static const QRegularExpression form(R"(\A\s*[\w.$]+\s*(?::|\z))",
                                         QRegularExpression::UseUnicodePropertiesOption);
    ExpectedEnding ending;
    if (const QJsonValue error = object["expected_error"]; !error.isUndefined() && !error.isNull()) {
        ending.error = error.toString().trimmed();
        if (!ending.error.contains(form))
            return failure(Phrase::tr(
                "\"expected_error\" must be a type, such as \"ValueError\" or \"ValueError: text\"."));
    }
    if (const QJsonValue status = object["expected_exit"]; !status.isUndefined() && !status.isNull()) {
        const int number = status.toInt(-1);
        if (number < 0 || number > kMaxExitStatus)
            return failure(Phrase::tr("\"expected_exit\" must be a whole number from 0 to 255."));
        ending.exit = number;
    }
    return ending;
}

} // namespace arifos
