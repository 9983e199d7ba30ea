#include "engine/audit/doctor.h"

#include "app/cli/verbs.h"
#include "engine/base/json.h"
#include "engine/base/tr.h"
#include "engine/explain/diagnosis.h"

#include <QSysInfo>

namespace arifos::cli {
namespace {

QJsonObject examinationJson(const Examination& examination)
{
    QJsonObject object{{"language", examination.language->id},
                       {"ok", !examination.problem},
                       {"interpreter_version", examination.interpreterVersion},
                       {"landlock", examination.landlockAbi > 0}};
    if (examination.problem)
        addAll(object, examination.problem->toJson(Form::Public));
    return object;
}

QString examinationText(const Examination& examination)
{
    const QString title = examination.language->title.leftJustified(12);
    if (const auto& problem = examination.problem) {
        const QString fix = '\n' + QString(title.size(), ' ') + Tr::tr("Fix: %1").arg(problem->fix.local());
        return title + Tr::tr("FAILED: %1").arg(problem->cause.local()) +
               (problem->fix.isEmpty() ? QString() : fix);
    }
    return title +
           Tr::tr("ok: version %1 ran in a jail, all %2 rows of the read-back matched, Landlock is %3")
               .arg(examination.interpreterVersion, QString::number(examination.rowsReadBack),
                    examination.landlockAbi > 0 ? Tr::tr("on") : Tr::tr("not in this kernel"));
}

Expected<int> doctor(const Arguments& arguments, Terminal& terminal)
{
    const auto policy = arguments.operands(0, 0).and_then([&](auto&&) { return arguments.policy(); });
    if (!policy)
        return failure(policy.error());

    const StopEvent& stop = stopOnInterrupt();
    JailPool pool;
    QList<Examination> examinations;
    bool healthy = true;
    for (const Language* language : languages()) {
        examinations += examine(pool, *policy, *language, stop);
        // The others work without the translator.
        healthy &= !examinations.constLast().problem || language->translatedTo != nullptr;
    }

    const QString bwrap = bwrapVersion();
    if (arguments.has("json")) {
        terminal.out.json({{"ok", healthy},
                           {"kernel", QSysInfo::kernelVersion()},
                           {"bwrap", bwrap},
                           {"languages", jsonArray(examinations, examinationJson)}});
    } else {
        terminal.out.line("Linux       " + QSysInfo::kernelVersion());
        terminal.out.line("bubblewrap  " + (bwrap.isEmpty() ? Tr::tr("not found") : bwrap));
        for (const Examination& examination : examinations)
            terminal.out.line(examinationText(examination));
    }
    return healthy ? 0 : 1;
}

} // namespace

Verb doctorVerb()
{
    return {.name = "doctor",
            .operands = {},
            .summary = "Find out whether this host can build the jail, and if not, why.",
            .options = policyOptions() << jsonOption(),
            .details = "It runs an empty program in each language.\n\n"
                       "Exit status: 0 when Python and JavaScript ran, 1 when not, 125 for bad usage.",
            .act = doctor};
}

} // namespace arifos::cli
