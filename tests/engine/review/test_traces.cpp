#include "engine/base/text.h"
#include "engine/review/difference.h"
#include "engine/review/tracing.h"
#include "tests/support/case_files.h"
#include "tests/support/support.h"

#include <QDir>

using namespace arifos;
using namespace arifos::test;

namespace {

QString textOf(const Place& place)
{
    return (place.file.startsWith("program.") ? QString() : place.file + ':') + QString::number(place.line);
}

template <class Places>
QString listOf(const QString& title, const Places& places)
{
    QStringList words{title};
    for (const Place& place : places)
        words += textOf(place);
    return words.join(' ') + ';';
}

QStringList linesOf(const RunRecord& judged, const Trace& trace)
{
    constexpr std::array kSteps{"argument", "assignment", "return", "condition"};
    QStringList lines{QString("steps %1;").arg(trace.steps.size()),
                      QString("tests %1;").arg(trace.tests.size())};
    const auto add = [&](const QStringList& words) { lines += words.join(' '); };
    if (trace.coverage.isKnown)
        lines << listOf("statements", trace.coverage.statements) << listOf("missed", trace.coverage.missed());
    lines += QString("parts %1;").arg(trace.coverage.missedParts().size());
    for (const Part& part : trace.coverage.missedParts())
        add({"part", part.kind, textOf(part.place), part.textIn(judged.request.program) + ';'});
    lines += QString("lapses %1;").arg(trace.lapses.size());
    for (const Lapse& lapse : trace.lapses)
        add({lapse.kind == Lapse::Kind::NoAssertion ? "unchecked" : "unawaited", textOf(lapse.place),
             lapse.name});
    for (const Effect& effect : trace.effects) {
        const auto reached = effect.isReached(trace.coverage);
        add({"effect", nameOf(effect.kind), textOf(effect.place), effect.subject,
             reached ? QString(*reached ? "" : "un") + "reached" : "unknown"});
    }
    for (const Action& action : trace.actions)
        add({"action", nameOf(action.kind), textOf(action.place), action.target});
    for (const Denial& denial : judged.activity.denials) {
        const Action action = actionBehind(denial, trace).value_or(Action());
        add({"denial", nameOf(denial.kind), textOf(action.place), action.target});
    }
    for (const Caught& caught : trace.caught)
        add({"caught", textOf(caught.place), caught.type + ':', caught.message});
    for (const TestResult& test : trace.tests)
        add({"test", nameOf(test.state), test.origin, test.name, textOf(test.place) + ':', test.message});
    for (const Finding& finding : judged.findings)
        add({"finding", nameOf(finding.severity), nameOf(finding.rule),
             textOf({finding.file, finding.line})});
    if (trace.stepsWereCut)
        lines += "cut";
    for (const QString& line : comparableLines(decodeUtf8(judged.out.left(4096))))
        add({"stdout", line});
    for (const Step& step : trace.steps)
        add({"step", textOf(step.place), '#' + QString::number(step.call),
             kSteps.at(static_cast<size_t>(step.kind)), step.text()});
    return lines;
}

/// With its other files under "modules", and its expectations under "wanted".
QJsonObject takenApart(QJsonObject entry)
{
    const QString text = entry["code"].toString();
    const QStringList files = text.section("\n----\n", 0, 0).split("\n-- ");
    QJsonObject modules;
    for (const QString& file : files.sliced(1))
        modules.insert(file.section('\n', 0, 0), file.section('\n', 1) + '\n');
    entry.insert("code", files.first() + '\n');
    entry.insert("modules", modules);
    entry.insert("wanted", text.section("\n----\n", 1));
    return entry;
}

} // namespace

/// Every program in tests/traces shows what it is said to.
class TestTraces : public QObject {
    Q_OBJECT

private slots:
    void shows_data()
    {
        QTest::addColumn<QJsonObject>("entry");
        const QStringList files =
            QDir(":/tests/traces").entryList({qEnvironmentVariable("ARIFOS_TRACES", "*.cases")});
        QVERIFY(!files.isEmpty());
        for (const QString& file : files) {
            for (const QJsonObject& entry : readHeaded(testData("traces/" + file)))
                QTest::newRow(qPrintable(file + ": " + entry["id"].toString())) << takenApart(entry);
        }
    }

    void shows()
    {
        QFETCH(const QJsonObject, entry);
        static const QStringList known{"id",      "code",   "modules", "wanted",  "task",
                                       "verdict", "same",   "stdin",   "append",  "args",
                                       "files",   "policy", "since",   "language"};
        for (const QString& key : entry.keys())
            QVERIFY2(known.contains(key), qPrintable(key));

        RunRequest request = requestOfCase(entry);
        const QString task = entry["task"].toString("trace");
        request.task =
            QMap<QString, Task>{{"trace", Task::Run}, {"test", Task::Test}, {"check", Task::Check}}[task];
        if (request.task == Task::Test)
            request.policy = withRoomForTests(request.policy, request.program);
        const RunRecord judged = execute(request);
        if (ranOnOlderThan(judged, entry["since"].toString()))
            QSKIP("The interpreter is too old for this.");
        VERIFY_VERDICT(judged, entry["verdict"].toString("ok"));

        const auto second = request.task == Task::Run ? tracedRequest(judged) : std::nullopt;
        const RunRecord traced = second ? execute(*second) : judged;
        const Phrase difference = differenceOf(judged, traced).value_or(Difference()).sentence;
        QVERIFY2(difference.isEmpty() == entry["same"].toBool(true),
                 qPrintable(difference.english() + '\n' + traced.out.right(600) + traced.err.right(900)));
        QVERIFY2(request.task != Task::Test || judged.verdict != Verdict::Ok || judged.trace.testsEnded ||
                     !judged.passed(),
                 "Tests that did not end have passed.");

        const QStringList lines = linesOf(judged, traced.trace);
        const QStringList wanted = entry["wanted"].toString().split('\n', Qt::SkipEmptyParts);
        QVERIFY2(!wanted.isEmpty(), "It expects nothing.");
        for (const QString& line : wanted) {
            const bool isAbsent = line.startsWith("! ");
            const QString start = line.sliced(isAbsent ? 2 : 0);
            const bool isThere =
                std::any_of(lines.begin(), lines.end(), [&](auto& each) { return each.startsWith(start); });
            QVERIFY2(isThere != isAbsent, qPrintable(line + "\nin:\n" + lines.mid(0, 60).join('\n')));
        }
    }
};

ARIFOS_TEST_SUITE(QCoreApplication, TestTraces)
#include "test_traces.moc"
