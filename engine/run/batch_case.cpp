#include "engine/run/batch_case.h"

#include "engine/base/text.h"
#include "engine/base/tr.h"

#include <QJsonDocument>

namespace arifos {

Expected<BatchCase> parseCase(const QByteArray& line)
{
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(line, &error);
    if (error.error != QJsonParseError::NoError) {
        return failure(Tr::tr("not JSON: %1 at column %2. Each case is one object on one line.")
                           .arg(error.errorString(), QString::number(error.offset)));
    }
    const QJsonObject object = document.object();
    if (!object["code"].isString())
        return failure(Tr::tr("expected an object with the program as a string in \"code\"."));
    for (const char* key : {"language", "stdin", "expected_stdout"}) {
        if (const QJsonValue value = object[key];
            !value.isString() && !value.isUndefined() && !value.isNull())
            return failure(Tr::tr("\"%1\" must be a string.").arg(key));
    }

    BatchCase parsed;
    parsed.id = object.contains("id") ? object["id"] : QJsonValue();
    parsed.code = object["code"].toString().toUtf8();
    parsed.input = object["stdin"].toString().toUtf8();
    if (object["expected_stdout"].isString())
        parsed.expected = object["expected_stdout"].toString();
    if (Bytes{parsed.code.size()} > kLargestProgram)
        return failure(Tr::tr("\"code\" is larger than %1.").arg(describe(kLargestProgram)));
    return languageNamed(object["language"].toString(python().id)).map([&](const Language* language) {
        parsed.language = language;
        return parsed;
    });
}

QStringList comparableLines(const QString& output)
{
    QStringList lines = output.split('\n');
    for (QString& line : lines) {
        while (!line.isEmpty() && line.back().isSpace())
            line.chop(1);
    }
    while (!lines.isEmpty() && lines.constLast().isEmpty())
        lines.removeLast();
    return lines;
}

bool passes(const Result& result, const std::optional<QString>& expected)
{
    return result.verdict == Verdict::Ok &&
           (!expected || comparableLines(decodeUtf8(result.out)) == comparableLines(*expected));
}

} // namespace arifos
