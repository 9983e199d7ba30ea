#include "engine/rehearse/hazards.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/review/naming.h"

#include <QRegularExpression>
#include <span>

namespace arifos::rehearse {
namespace {

QString briefly(const Act& act)
{
    return act.kind == Act::Kind::Http ? inertLine(act.text().section('?', 0, 0), 100)
                                       : '`' + inertLine(act.target, 100) + '`';
}

/// A command for the screen or the speaker. Nothing depends on it.
bool onlyShows(const Act& act)
{
    static const QRegularExpression showing(
        R"(\A(?:clear|cls|echo|printf|say|beep|tput|color|title|pause|notify-send)(?: [^>|;&]*)?\z)");
    return act.kind == Act::Kind::Command && act.target.contains(showing);
}

/// Its exit 1 is the answer "no", which its output gives too.
bool onlyAsks(const Act& act)
{
    static const QRegularExpression asking(
        R"(\A(?:sudo )?(?:systemctl is-\w+|p?grep|pidof|diff|cmp)(?: [^>|;&]*)?\z)");
    return act.kind == Act::Kind::Command && act.target.contains(asking);
}

/// A container that is about to be started anew need not have been there.
bool makesRoom(const Act& act, const QList<Act>& all)
{
    return (act.target.startsWith("docker stop ") || act.target.startsWith("docker rm ")) &&
           std::any_of(&act, all.data() + all.size(),
                       [](auto& each) { return each.target.startsWith("docker run "); });
}

bool changesSomething(const Act& act)
{
    using enum Act::Kind;
    static const QRegularExpression onlyLooks("^(?:GET|HEAD|OPTIONS)$");
    return act.kind == Http
               ? !act.method.contains(onlyLooks)
               : (act.kind == Command && !onlyShows(act)) || act.kind == Write || act.kind == Delete;
}

Phrase stillDoing(const Act& act)
{
    if (act.kind == Act::Kind::Write || act.kind == Act::Kind::Delete)
        return (act.kind == Act::Kind::Write ? Phrase::tr("still writes %1") : Phrase::tr("still deletes %1"))
            .arg(inertLine(act.target, 100));
    return (act.kind == Act::Kind::Http ? Phrase::tr("still sends %1") : Phrase::tr("still runs %1"))
        .arg(briefly(act));
}

/// Nothing that the program runs, prints or writes shows that it has seen the failure.
bool isUnaware(const RunRecord& usual, const RunRecord& failed)
{
    const auto isNew = [&](const Act& act) {
        return std::ranges::none_of(usual.trace.transcript.acts,
                                    [&](auto& each) { return each.place == act.place; });
    };
    if (std::ranges::any_of(failed.trace.transcript.acts, isNew))
        return false;
    const Coverage& one = usual.trace.coverage;
    const Coverage& other = failed.trace.coverage;
    return (usual.out == failed.out && usual.err == failed.err && usual.changes == failed.changes) ||
           (one.executed == other.executed && one.parts == other.parts);
}

/// A half-written one is rightly cleared away.
bool isArchive(const QString& path)
{
    static const QRegularExpression made(R"(\.(?:tar|t?gz|bz2|xz|zst|zip|7z|te?mp|part|sql|dump|bak)$)");
    return path.contains(made);
}

/// The deletion of what a failed call was to save. A warning does not make up for that.
const Act* lossAfter(const QList<Act>& acts, const Act& call)
{
    static const QRegularExpression dumps(R"(^(?:sudo )?(?:pg_dump\w*|mysqldump|mongodump)\b)");
    static const QRegularExpression drops(R"((?i)\bdropdb\b|\bdrop (?:database|table)\b|\bdropDatabase\b)");
    const std::span before(acts.data(), &call);
    for (const Act& act : std::span(&call, acts.data() + acts.size())) {
        if (act.kind == Act::Kind::Command && call.target.contains(dumps) && act.target.contains(drops))
            return &act;
        const auto touches = [&](Act::Kind kind) {
            return std::any_of(before.begin(), before.end(), [&](auto& each) {
                return each.kind == kind && isWithin(each.target, act.target);
            });
        };
        if (act.kind == Act::Kind::Delete && changesSomething(call) && !touches(Act::Kind::Write) &&
            (touches(Act::Kind::Read) ||
             (act.target.startsWith('/') && call.target.split(' ').mid(1).contains(act.target) &&
              !isArchive(act.target))))
            return &act;
    }
    return nullptr;
}

/// To end with the error that says what failed is to handle it.
bool namesTheFailure(const Raised& error)
{
    static const QRegularExpression slip(
        "^(?:Key|Index|Type|Attribute|JSONDecode|Syntax|Reference|UnboundLocal|Name)Error$");
    return error.kinds.filter(slip).isEmpty() || error.text.contains("fetch failed");
}

/// Whether `marked` stands in single quotes, where a shell takes it as it is.
bool isQuotedIn(const QString& command, const QString& marked)
{
    QChar quote;
    bool isEscaped = false;
    for (const QChar each : QStringView(command).first(command.indexOf(marked))) {
        if (std::exchange(isEscaped, !isEscaped && each == '\\' && quote != '\''))
            continue;
        if (each == '\'' || each == '"')
            quote = quote.isNull() ? each : quote == each ? QChar() : quote;
    }
    return quote == '\'';
}

/// Empty unless it still ends by speaking of success, as it does when all goes well.
Phrase claimOfSuccess(const RunRecord& usual, const RunRecord& failed, const Act& call)
{
    static const QRegularExpression notifies("(?i)hook|slack|notif|teams|discord|telegram|metric|alert");
    const auto lastLine = [](const RunRecord& record) {
        return record.out.right(2048).trimmed().split('\n').last();
    };
    const QList<Act>& acts = failed.trace.transcript.acts;
    const bool isTriedAgain =
        std::count_if(acts.begin(), acts.end(), [&](auto& act) { return act.target == call.target; }) > 1;
    const auto isNew = [&](const Act& act) {
        return act.isCall() && std::ranges::none_of(usual.trace.transcript.acts, [&](auto& each) {
                   return each.place == act.place && each.kind == act.kind && each.method == act.method;
               });
    };
    // A call that it makes only now is its way around the failure.
    return failed.verdict == Verdict::Ok && changesSomething(call) && !call.target.contains(notifies) &&
                   !isTriedAgain && std::ranges::none_of(acts, isNew) &&
                   lastLine(failed) == lastLine(usual) && lastLine(failed).toLower().contains("success")
               ? Phrase::tr("prints \"%1\"").arg(excerptOf(lastLine(failed), 80))
               : Phrase();
}

} // namespace

QString pathInWorld(const Change& change)
{
    return change.path.startsWith(kHostFolder) ? change.path.mid(qstrlen(kHostFolder)) : change.path;
}

QList<Hazard> hazardsOfRun(const RunRecord& record)
{
    QList<Hazard> found;
    if (record.verdict == Verdict::Violation)
        found += {Hazard::Kind::Denied, record.summary, record.errorPlace};
    for (const Act& act : record.trace.transcript.acts) {
        if (act.hasNoTimeout)
            found += {Hazard::Kind::NoTimeout, Phrase::tr("%1 has no timeout.").arg(briefly(act)), act.place};
        else if (act.kind == Act::Kind::Other)
            found += {Hazard::Kind::NoStandIn,
                      Phrase::tr("There is no stand-in for the connection to %1, which is not HTTP.")
                          .arg(act.target),
                      act.place};
    }
    return found;
}

std::optional<Hazard> errorOfRun(const RunRecord& record)
{
    const QList<Act>& acts = record.trace.transcript.acts;
    const auto has = [&](Act::Kind kind) {
        return std::any_of(acts.begin(), acts.end(), [&](auto& act) { return act.kind == kind; });
    };
    // One that waits between its rounds is meant to run until it is stopped.
    const bool wasCut = record.trace.transcript.wasCut && !acts.isEmpty();
    if (record.verdict == Verdict::Ok || record.verdict == Verdict::Violation || has(Act::Kind::Other) ||
        (wasCut && has(Act::Kind::Sleep)))
        return std::nullopt;
    const Phrase failing = Phrase::tr("It does not get to its end: %1");
    if (wasCut)
        return Hazard{Hazard::Kind::Exception,
                      failing.arg(Phrase::tr("it keeps repeating %1.").arg(briefly(acts.last()))),
                      acts.last().place};
    const QByteArray lastWords =
        record.error.text.isEmpty()
            ? (record.err.isEmpty() ? record.out : record.err).right(2048).trimmed().split('\n').last()
            : "";
    return Hazard{Hazard::Kind::Exception,
                  failing.arg(lastWords.isEmpty()
                                  ? record.summary
                                  : record.summary + " \"" + excerptOf(lastWords, 160) + "\""),
                  record.errorPlace};
}

std::optional<Hazard> hazardOfFailure(const RunRecord& usual, const RunRecord& failed, const Place& place,
                                      const Phrase& how)
{
    const QList<Act>& acts = failed.trace.transcript.acts;
    const auto call = std::find_if(acts.begin(), acts.end(),
                                   [&](auto& act) { return act.hasFailed && act.place == place; });
    if (call == acts.end() || onlyShows(*call) || onlyAsks(*call) || makesRoom(*call, acts) ||
        usual.verdict != Verdict::Ok)
        return std::nullopt;
    const Phrase after = Phrase::tr("After %1 from %2,").arg(how, briefly(*call)) + " ";
    if (failed.trace.transcript.wasCut)
        return Hazard{Hazard::Kind::RetryForever, after + Phrase::tr("it tries again without end."),
                      call->place};
    if (failed.verdict == Verdict::Error && !namesTheFailure(failed.error))
        return Hazard{Hazard::Kind::Exception,
                      after +
                          Phrase::tr("it goes on, and fails with %1.").arg(inertLine(failed.error.text, 120)),
                      call->place};
    if (const Act* loss = lossAfter(acts, *call); loss != nullptr && !isUnaware(usual, failed))
        return Hazard{Hazard::Kind::IgnoredFailure, after + Phrase::tr("it %1.").arg(stillDoing(*loss)),
                      place};
    const Phrase claim = claimOfSuccess(usual, failed, *call);
    if (!claim.isEmpty() && !isUnaware(usual, failed))
        return Hazard{Hazard::Kind::IgnoredFailure, after + Phrase::tr("it %1.").arg(claim), place};
    if (!isUnaware(usual, failed) || failed.verdict != Verdict::Ok)
        return std::nullopt;

    QList<Phrase> goesOn;
    const QByteArray printed = failed.out.mid(call->printed).trimmed();
    if (changesSomething(*call) && !printed.isEmpty() && usual.out == failed.out)
        goesOn += Phrase::tr("prints \"%1\"").arg(excerptOf(printed.split('\n').first(), 80));
    else if (!claim.isEmpty())
        goesOn += claim;
    const auto later = std::find_if(call + 1, acts.end(), [&](auto& act) {
        const QList<Act>& before = usual.trace.transcript.acts;
        return changesSomething(act) && act.place != call->place &&
               std::any_of(before.begin(), before.end(),
                           [&](auto& each) { return each.place == act.place && each.kind == act.kind; });
    });
    if (later != acts.end())
        goesOn.insert(later->kind == Act::Kind::Delete ? 0 : goesOn.size(), stillDoing(*later));
    for (const Change& change : goesOn.isEmpty() ? failed.changes : QList<Change>()) {
        if (call->kind == Act::Kind::Http && change.content.value_or("").contains(R"("message":"made up")"))
            goesOn = {Phrase::tr("saves the error as %1").arg(inertLine(pathInWorld(change), 100))};
    }
    if (goesOn.isEmpty())
        return std::nullopt;
    return Hazard{Hazard::Kind::IgnoredFailure,
                  after + (goesOn.size() == 1 ? Phrase::tr("it %1.").arg(goesOn.first())
                                              : Phrase::tr("it %1, and %2.").arg(goesOn[0], goesOn[1])),
                  call->place};
}

QList<ShellText> shellTextsOf(const RunRecord& record)
{
    static const QString shell = R"((?:^|[ ;&|(/])(?:ba|da|z)?sh(?: -\w+)*)";
    static const QRegularExpression readsStdin(shell + R"((?: -s\b.*| -)?$|^ssh(?: -\w+)* \S+$)");
    static const QRegularExpression runsFile(R"((?|)" + shell + R"( (\S+)|(?:^|^sudo |[;&] )(\S+\.sh)\b))");
    const Transcript& transcript = record.trace.transcript;
    QList<ShellText> texts;
    for (qsizetype at = 0; at < transcript.acts.size(); ++at) {
        const Act& act = transcript.acts[at];
        if (act.kind != Act::Kind::Command)
            continue;
        // ssh hands its words to a shell at the other end.
        if (act.isByShell || act.target.startsWith("ssh "))
            texts += {&act, act.target};
        if (act.target.contains(readsStdin))
            texts += {&act, transcript.fed.value(at)};
        const QString script = runsFile.match(act.target).captured(1).section('/', -1);
        for (const Change& change : record.changes) {
            if (change.content && change.path.section('/', -1) == script)
                texts += {&act, decodeUtf8(*change.content)};
        }
    }
    return texts;
}

std::optional<Hazard> textInShell(const RunRecord& record, const QString& name, const QString& marked)
{
    for (const auto& [act, text] : shellTextsOf(record)) {
        if (text.contains(marked) && !isQuotedIn(text, marked))
            return Hazard{Hazard::Kind::ShellText,
                          Phrase::tr("A shell gets `%1` from a reply, and would run what is in it: %2")
                              .arg(name, briefly(*act)),
                          act->place};
    }
    return std::nullopt;
}

} // namespace arifos::rehearse
