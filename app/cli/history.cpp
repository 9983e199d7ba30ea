#include "engine/history/history.h"

#include "app/cli/verbs.h"
#include "engine/archive/forgetting.h"
#include "engine/base/json.h"
#include "engine/base/tr.h"
#include "engine/history/waiting.h"
#include "engine/report/collision.h"
#include "engine/report/entry_text.h"
#include "engine/report/stats.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace arifos::cli {
namespace {

constexpr qint64 kListedForPeople = 50;

struct Call {
    const Arguments& arguments;
    /// After the action's own name.
    QString operand;
    Terminal& terminal;
};

QString outcomeWord(const Entry& entry)
{
    if (entry.kind == "forget")
        return entry.kind;
    return entry.verdict == nameOf(Verdict::Ok) && !entry.body["passed"].toBool(true) ? "not passed"
                                                                                      : entry.verdict;
}

Expected<int> list(History& history, const Call& call)
{
    Outlet& out = call.terminal.out;
    const bool asJson = call.arguments.has("json");
    const bool cut = !asJson && !call.arguments.has("all");
    qint64 oldest = 0;
    const auto print = [&](const Entry& entry) {
        if (asJson) {
            Entry brief = entry;
            brief.content.reset();
            brief.body.remove("receipt");
            QJsonObject object = toJson(brief);
            object.insert("kept", entry.content.has_value());
            out.write(oldest == 0 ? "[" : ",");
            out.json(object);
        } else {
            out.line(QString::number(entry.seq).rightJustified(6) + "  " +
                     inertLine(entry.id.leftJustified(14) + entry.time.left(19) + "Z  " +
                               outcomeWord(entry).leftJustified(14) + entry.source.left(16).leftJustified(9) +
                               ' ') +
                     headline(entry));
        }
        oldest = entry.seq;
        return out.error() == 0;
    };
    return history.each({.limit = cut ? kListedForPeople : -1}, print).map([&] {
        if (asJson)
            out.write(oldest == 0 ? "[]\n" : "]\n");
        else if (oldest != 1)
            call.terminal.say(oldest == 0 ? Tr::tr("the history is empty")
                                          : Tr::tr("for older records, add --all"));
        return 0;
    });
}

Expected<int> show(History& history, const Call& call)
{
    return history.find(call.operand).map([&](const Entry& entry) {
        if (call.arguments.has("json"))
            call.terminal.out.json(toJson(entry));
        else
            call.terminal.out.line(describe(entry, mebibytes(1024).count).trimmed());
        return 0;
    });
}

Expected<int> verify(const Call& call)
{
    const QString head = call.arguments.value("head").trimmed().toLower();
    if (call.arguments.has("head") && !QRegularExpression("^[0-9a-f]{64}$").match(head).hasMatch())
        return failure(Tr::tr("head: expected the 64 hexadecimal digits that verify or a report printed."));
    const auto none = failure(
        Tr::tr("There is no history to verify: %1 is missing or empty.").arg(inertLine(History::path())));
    const auto outcome =
        (QFileInfo::exists(History::path()) || !waitingFiles().isEmpty() ? History::openToRead() : none)
            .and_then([&](const History& history) { return history.verify(head); })
            .and_then([&](const Verification& found) -> Expected<Verification> {
                if (!found.brokenAt && found.head.seq == 0)
                    return none;
                return found;
            });
    const Verification found = outcome ? *outcome : Verification{{}, 0, outcome.error().message.local()};
    if (call.arguments.has("json")) {
        call.terminal.out.json(
            {{"ok", !found.brokenAt},
             {"broken_at", found.brokenAt.value_or(0) > 0 ? *found.brokenAt : QJsonValue()},
             {"records", found.head.seq},
             {"head", found.head.hash},
             {"message", found.message}});
    }
    // That says nothing either way about what is in the file.
    if (!outcome && outcome.error().code != ErrorCode::Damaged)
        return failure(outcome.error());
    if (!call.arguments.has("json"))
        call.terminal.out.line(found.message);
    return found.brokenAt ? 1 : 0;
}

Expected<int> exportAll(History& history, const Call& call)
{
    const QString format = call.arguments.has("format") ? call.arguments.value("format") : "jsonl";
    if (format != "jsonl" && format != "collision")
        return failure(Tr::tr("format: \"%1\" is neither jsonl nor collision.").arg(inertLine(format, 40)));
    const auto print = [&](const Entry& entry) {
        if (const auto line = format == "jsonl" ? toJson(entry) : toCollision(entry))
            call.terminal.out.json(*line);
        return call.terminal.out.error() == 0;
    };
    return history.each({.newestFirst = false, .whole = true}, print).map([] { return 0; });
}

Expected<int> stats(History& history, const Call& call)
{
    constexpr std::array kWidths{14, 9, 16, 11, 10, 0};
    const auto print = [&](QStringList cells) {
        for (qsizetype at = 0; at + 1 < cells.size(); ++at)
            cells[at] = (cells[at] + ' ').leftJustified(kWidths.at(at));
        call.terminal.out.line(cells.join(QString()));
    };
    return statsOf(history).map([&](const QList<SourceStats>& all) {
        if (call.arguments.has("json")) {
            call.terminal.out.json({{"sources", jsonArray(all, std::mem_fn(&SourceStats::toJson))}});
            return 0;
        }
        print(SourceStats::headings());
        for (const SourceStats& each : all)
            print(each.cells());
        return 0;
    });
}

Expected<int> forget(History& history, const Call& call)
{
    const auto erased =
        call.arguments.has("all")
            ? forgetAll(history)
            : history.find(call.operand).and_then([&](const Entry& entry) -> Expected<Erased> {
                  if (entry.kind == "forget")
                      return failure(Tr::tr("Record %1 holds nothing to forget.").arg(entry.seq));
                  return forgetRuns(history, {entry.id});
              });
    return erased.map([&](const Erased& done) {
        for (const QString& remark : done.remarks())
            call.terminal.say(remark);
        return 0;
    });
}

Expected<int> useHistory(const Arguments& arguments, Terminal& terminal)
{
    const QMap<QString, Expected<int> (*)(History&, const Call&)> actions{
        {"list", list}, {"show", show}, {"stats", stats}, {"export", exportAll}, {"forget", forget}};
    const QString action = arguments.operands(0, 2).value_or(QStringList{{}}).value(0, "list");
    if (action != "verify" && !actions.contains(action))
        return failure(
            Tr::tr("history takes one of: list, show ID, stats, verify, export, forget ID, forget --all."));
    const int wanted = action == "show" || (action == "forget" && !arguments.has("all")) ? 2 : 1;
    if (wanted == 2 && arguments.operands(0, 1))
        return failure(Tr::tr("history %1 needs a run's id or a record's number.").arg(action));
    return arguments.operands(0, wanted).and_then([&](const QStringList& operands) {
        const Call call{arguments, operands.value(1), terminal};
        auto status =
            action == "verify" ? verify(call) : History::openToRead().and_then([&](History&& history) {
                return actions[action](history, call);
            });
        if (const qsizetype waiting = waitingFiles().size(); waiting > 0)
            terminal.say(
                Tr::tr("warning: records that wait to enter the history, and are not counted here: %1")
                    .arg(waiting));
        return status;
    });
}

} // namespace

Verb historyVerb()
{
    return {
        .name = "history",
        .operands = "[ACTION]",
        .summary = "List, show, count, verify, export or forget runs and decisions.",
        .options = {{"all", {}, "For history list and forget: every record."},
                    {"head", "HASH", "For history verify: fail unless this record is still in the chain."},
                    {"format", "FORMAT",
                     "For history export: jsonl (whole records) or collision (for monitoring)."},
                    jsonOption()},
        .details =
            "Actions:\n"
            "  list        The newest records. This is the default.\n"
            "  show ID     One record, by its number or by a run's id.\n"
            "  stats       For each source: runs by verdict, the share accepted, and rounds until then.\n"
            "  verify      Check the hash chain. Exit status 1 when it is broken, 125 when it is missing or "
            "unreadable.\n"
            "  export      Every record, one JSON object to a line.\n"
            "  forget ID   Erase a run's code, input and output, also from tabs and the inbox. Its hashes "
            "stay.",
        .act = useHistory};
}

} // namespace arifos::cli
