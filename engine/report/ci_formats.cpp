#include "engine/report/ci_formats.h"

#include "engine/base/json.h"
#include "engine/base/text.h"
#include "engine/review/test_rows.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QUrl>
#include <QXmlStreamWriter>

namespace arifos {
namespace {

/// SARIF takes braces for placeholders, and brackets before a parenthesis for a link.
QJsonObject sarifMessage(const QString& text)
{
    QString plain = inertLine(text, 1000).replace('{', "{{").replace('}', "}}");
    if (plain.contains("]("))
        plain.replace('\\', "\\\\").replace('[', "\\[").replace(']', "\\]");
    return {{"text", plain}};
}

QJsonObject sarifLocation(const Place& place)
{
    const QString path = QUrl::toPercentEncoding(place.file, "/");
    const QJsonObject file = path.startsWith('/') ? QJsonObject{{"uri", "file://" + path}}
                                                  : QJsonObject{{"uri", path}, {"uriBaseId", "%SRCROOT%"}};
    // GitHub shows no result that has no line.
    return {
        {"physicalLocation", QJsonObject{{"artifactLocation", file},
                                         {"region", QJsonObject{{"startLine", std::max(place.line, 1)}}}}}};
}

/// XML has no way to write some characters.
QString forXml(const QString& text)
{
    static const QRegularExpression barred(R"([\x{FFFE}\x{FFFF}])");
    return inertLine(decodeUtf8(text.toUtf8()), 1000).replace(barred, "\uFFFD");
}

/// Of a change, only what it breaks fails. What is red for no test's sake has a row too.
QList<TestResult> rowsForCi(const Review& review, const Assessment& assessment)
{
    using enum TestResult::State;
    const SharedRecord tests = review.currentTests();
    QList<TestResult> rows = testRowsOf(review);
    if (const auto& compared = assessment.compared; compared && tests) {
        rows.removeIf([](const TestResult& row) { return row.origin == "function"; });
        for (TestResult& row : rows) {
            const auto isIt = [&](const TestResult& test) {
                return test.name == row.name && test.home == row.home;
            };
            if (std::any_of(compared->stillFailing.begin(), compared->stillFailing.end(), isIt))
                std::tie(row.state, row.message) = std::pair(Skipped, "failed already: " + row.message);
            else if (std::any_of(compared->broken.begin(), compared->broken.end(), isIt))
                row.state = Failed;
        }
    }
    const bool showsFailure =
        std::any_of(rows.cbegin(), rows.cend(), [](auto& row) { return row.state == Failed; });
    if (assessment.colour() == Colour::Red && !showsFailure) {
        const Reason& first = assessment.reasons.first();
        rows += {Failed, "review", first.code(), first.message.english(), first.place};
    }
    return rows;
}

} // namespace

QByteArray sarifOf(const Review& review, const Assessment& assessment, const Locate& locate)
{
    QStringList codes;
    const auto resultOf = [&](const Reason& reason) {
        if (!codes.contains(reason.code()))
            codes += reason.code();
        return QJsonObject{{"ruleId", reason.code()},
                           {"ruleIndex", codes.indexOf(reason.code())},
                           {"level", reason.colour() == Colour::Red ? "error" : "warning"},
                           {"message", sarifMessage(reason.message.english())},
                           {"locations", QJsonArray{sarifLocation(locate(reason.place))}}};
    };
    const QJsonArray results = jsonArray(assessment.reasons, resultOf);
    const QJsonObject driver{{"name", "arifOS Sandbox"},
                             {"version", ARIFOS_VERSION},
                             {"rules", jsonArray(codes, [](const QString& code) {
                                  return QJsonObject{{"id", code}};
                              })}};
    const QJsonObject run{
        {"tool", QJsonObject{{"driver", driver}}},
        {"invocations",
         QJsonArray{QJsonObject{{"executionSuccessful", !assessment.has(Reason::Kind::JailFailed)}}}},
        {"results", results},
        {"properties", QJsonObject{{"colour", nameOf(assessment.colour())},
                                   {"program_sha256", review.program().sha256()}}}};
    return QJsonDocument(QJsonObject{{"$schema", "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/"
                                                 "schemas/sarif-schema-2.1.0.json"},
                                     {"version", "2.1.0"},
                                     {"runs", QJsonArray{run}}})
        .toJson();
}

QByteArray junitOf(const Review& review, const Assessment& assessment, const Locate& locate)
{
    const QList<TestResult> rows = rowsForCi(review, assessment);
    const auto failures = std::count_if(rows.begin(), rows.end(),
                                        [](auto& row) { return row.state == TestResult::State::Failed; });
    const auto passes = std::count_if(rows.begin(), rows.end(), std::mem_fn(&TestResult::passed));
    QByteArray text;
    QXmlStreamWriter xml(&text);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    for (const char* element : {"testsuites", "testsuite"}) {
        xml.writeStartElement(element);
        xml.writeAttribute("name", "arifOS Sandbox");
        xml.writeAttribute("tests", QString::number(rows.size()));
        xml.writeAttribute("failures", QString::number(failures));
        xml.writeAttribute("errors", "0");
    }
    xml.writeAttribute("skipped", QString::number(rows.size() - failures - passes));
    for (const TestResult& row : rows) {
        const Place place =
            locate(row.home.isEmpty() || row.home == row.place.file ? row.place : Place{row.home});
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", forXml(row.origin == "case" ? "cases" : place.file));
        xml.writeAttribute("name", forXml(row.name));
        xml.writeAttribute("file", forXml(place.file));
        if (place.line > 0)
            xml.writeAttribute("line", QString::number(place.line));
        if (!row.passed()) {
            xml.writeEmptyElement(row.state == TestResult::State::Failed ? "failure" : "skipped");
            xml.writeAttribute("message", forXml(row.message.isEmpty() ? nameOf(row.state) : row.message));
        }
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return text;
}

} // namespace arifos
