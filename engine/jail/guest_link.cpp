#include "engine/jail/guest_link.h"

#include "engine/base/text.h"

#include <QDir>

#include <sys/socket.h>

namespace arifos {
namespace {

constexpr qsizetype kLongestLine = 4096;

QByteArray guestFile(const Language& language, const QString& name)
{
    return resourceBytes("guest/" + language.id + '/' + name);
}

QByteArray part(const QString& name, const QByteArray& content)
{
    return name.toUtf8() + ' ' + QByteArray::number(content.size()) + '\n' + content;
}

/// For each source of a change, a line: whether it is of the tests, its new lines, and the lines to watch.
QByteArray partsOfChange(const Program& program)
{
    QByteArray lines;
    QByteArray links;
    QByteArray home;
    if (const Project* project = program.project()) {
        for (const QString& path : program.sources()) {
            const ChangedFile file = project->find(path) != nullptr ? *project->find(path) : ChangedFile();
            lines += file.isOfTests() ? "tests," : "code,";
            for (const Hunk& hunk : file.hunks) {
                for (int line = 1; line <= hunk.newCount; ++line)
                    lines += ' ' + QByteArray::number(hunk.newStart + line);
            }
            lines += ',';
            for (const int line : file.lines)
                lines += ' ' + QByteArray::number(line);
            lines += '\n';
        }
        const Tree tree = project->tree(program.mix());
        const QString folder = project->homeFor(program.language());
        for (auto file = tree.begin(); file != tree.end(); ++file) {
            // The old code may not have that folder yet.
            if (home.isEmpty() && file.key().startsWith(folder + '/'))
                home = folder.toUtf8();
            if (file->mode == TreeFile::Mode::Link)
                links += file.key().toUtf8() + '\0' + file->content + '\0';
        }
    }
    return part("changed", lines) + part("links", links) + part("home", home);
}

} // namespace

QByteArray guestBootScript(const Language& language)
{
    return guestFile(language, "boot." + language.extensions.first());
}

QByteArray guestParts(const JailPlan& plan, Timing timing)
{
    const Language& language = *plan.language;
    const auto list = [](const QStringList& items) { return items.join('\n').toUtf8(); };
    QByteArray parts =
        part("banned", list(language.bansOf(plan.policy))) +
        part("packages", list(plan.layout.packages.importNames)) +
        part("search-path", list(plan.layout.packages.searchPath + plan.layout.testRunner.searchPath)) +
        part("named-packages", list(plan.policy.packages)) +
        part("stand-ins", plan.policy.standIns ? "yes" : "") +
        part("threads", QByteArray::number(maxThreads(plan.policy))) +
        part("start-only", list(plan.startOnlyVariables())) +
        part("stack", QByteArray::number(plan.policy.stack.count)) +
        part("ahead", timing == Timing::Ahead ? "yes" : "");
    for (const QString& name : language.guestParts)
        parts += part(name, guestFile(language, name));
    return parts;
}

QByteArray guestOrder(const JailPlan& plan, const RunRequest& request, quint64 seed)
{
    const auto caseStart = request.caseStart();
    QByteArray arguments;
    for (const QString& argument : request.trial.arguments)
        arguments += argument.toUtf8() + '\0';
    QByteArray parts =
        part("sources", request.sourcePaths().join('\n').toUtf8()) + part("arguments", arguments) +
        part("calls", request.calls) + part("translations", request.translations) +
        part("world", request.trial.world.forGuest()) + part("seed", QByteArray::number(seed)) +
        part("entry", request.program.entry().toUtf8()) +
        part("test-library", request.hasTestLibrary ? "yes" : "") +
        part("case-start", caseStart ? QByteArray::number(*caseStart) : QByteArray()) +
        partsOfChange(request.program);
    if (request.task != Task::Run || request.hasTestLibrary || plan.policy.standIns ||
        !plan.layout.packages.searchPath.isEmpty() || request.program.project() != nullptr) {
        for (const QString& name : QDir(":/guest/" + plan.language->id + "/tools").entryList())
            parts += part(name, guestFile(*plan.language, "tools/" + name));
    }
    return parts;
}

GuestLink::GuestLink(Descriptor socket) : m_socket(std::move(socket))
{
    setNonBlocking(m_socket);
}

void GuestLink::assign(Task task)
{
    // A guest that cannot be reached is gone, which the launcher reports.
    send(fd(), &task, sizeof task, MSG_NOSIGNAL);
}

std::optional<QList<GuestLine>> GuestLink::receive()
{
    const QByteArray bytes = readSome(m_socket);
    if (bytes.isEmpty())
        return std::nullopt;
    QList<QByteArray> lines = (m_partialLine + bytes).split('\n');
    m_partialLine = lines.takeLast().left(kLongestLine);
    QList<GuestLine> received;
    for (const QByteArray& line : std::as_const(lines))
        received.emplaceBack(line.left(kLongestLine));
    return received;
}

} // namespace arifos
