#include "engine/base/decode.h"
#include "engine/base/files.h"
#include "engine/base/saving.h"
#include "engine/base/text.h"
#include "engine/change/repository.h"
#include "engine/intake/several_files.h"
#include "engine/review/naming.h"
#include "ui/common/widgets.h"
#include "ui/console/files_pane.h"
#include "ui/editor/code_editor.h"
#include "ui/workspace/program_source.h"

#include <QAction>
#include <QFileDialog>
#include <QScopedValueRollback>

// The program's file: opening it, saving it, and following it on disk.

namespace arifos {
namespace {

Expected<QByteArray> readProgramFile(const QString& path)
{
    return readRegularFile(path, kLargestProgram.count);
}

QString proposedFileName(const Round& round)
{
    const Language& language = round.program.language();
    if (languageOfFile(round.name) == &language)
        return round.name;
    const QString definition = mainDefinition(round.program);
    return (definition.isEmpty() ? "program" : definition) + '.' + language.extensions.first();
}

} // namespace

Expected<void> ProgramSource::openAsProgram(const QString& folder)
{
    return readProgramFolder(folder).map([&](const Files& files) {
        adoptFiles(files, {}, QDir(folder).dirName(), {}, [this] { attach({}, program().text()); });
    });
}

Expected<void> ProgramSource::open(const QString& path)
{
    if (Repository::isAt(path)) {
        return Repository::open(path).map([&](auto&&) {
            m_intake.start([this, path](const StopEvent&) {
                m_intake.post([this, path, choices = changesOnOffer(path).value_or(QList<ChangeChoice>())] {
                    offerChanges(path, choices);
                });
            });
        });
    }
    if (QFileInfo(path).isDir())
        return openAsProgram(path);
    return readProgramFile(path).and_then([&](const QByteArray& bytes) -> Expected<void> {
        const auto text = decodeText(bytes);
        if (!text)
            return failure(inertLine(path) + ": " + text.error().message);
        m_arrivals += {*text, QFileInfo(path).absoluteFilePath(), bytes};
        takeInNext();
        return {};
    });
}

bool ProgramSource::mayOverwrite()
{
    if (m_inConflict)
        return confirm(&m_editor, tr("The file has changed on disk. Saving replaces that version."),
                       tr("Replace"));
    if (!isModified() || m_kept.isEmpty())
        return true;
    const QList<Round>& rounds = m_session.review().rounds();
    const auto isAccepted = [](const Round& each) {
        return each.decision && each.decision->choice == Decision::Choice::Accept;
    };
    const bool wasAccepted = std::any_of(rounds.begin(), rounds.end(), [&](const Round& each) {
        return each.program.text() == m_kept && isAccepted(each);
    });
    // The user's own edit may replace it, unless that loses an acceptance.
    if (!m_holdsAnotherRound && (!wasAccepted || isAccepted(m_session.review().round())))
        return true;
    return confirm(&m_editor,
                   (wasAccepted ? tr("%1 holds the answer that was accepted. Replace it with this one?")
                                : tr("%1 holds another answer. Replace it with this one?"))
                       .arg(inertLine(QFileInfo(m_path).fileName())),
                   tr("Replace"));
}

bool ProgramSource::save(bool underNewName)
{
    if (const Project* project = program().project()) {
        const QString path =
            QFileDialog::getSaveFileName(&m_editor, tr("Save the change as a patch"), "change.patch");
        const auto write = [&](const QByteArray& patch) { return saveAs(path, patch); };
        return !path.isEmpty() &&
               succeeded(&m_editor,
                         patchBetween(project->tree({true, true}), project->tree({})).and_then(write));
    }
    if (!program().modules().isEmpty()) {
        const bool isSaved =
            saveIntoFolder(&m_editor, tr("Save the program's files"), program().filesByPath());
        if (isSaved)
            attach({}, program().text());
        return isSaved;
    }
    QString path = m_path;
    if (underNewName || path.isEmpty())
        path = QFileDialog::getSaveFileName(&m_editor, tr("Save program"),
                                            path.isEmpty() ? proposedFileName(m_session.review().round())
                                                           : path);
    if (path.isEmpty() || (path == m_path && !mayOverwrite()) ||
        !succeeded(&m_editor, saveAs(path, program().bytes())))
        return false;
    m_notice.hide();
    m_inConflict = false;
    m_reload->setEnabled(false);
    attach(path, program().text());
    return true;
}

void ProgramSource::attach(const QString& path, const QByteArray& onDisk)
{
    m_path = path;
    m_kept = onDisk;
    m_keptModules = onDisk.isNull() ? Files() : program().modules();
    m_keptSha256 = path.isEmpty() ? QString() : sha256(onDisk);
    m_holdsAnotherRound &= isModified();
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (!path.isEmpty())
        m_watcher.addPaths({path, QFileInfo(path).path()});
    emit changed();
}

Expected<Program> ProgramSource::programOnDisk() const
{
    return readProgramFile(m_path).and_then([this](const QByteArray& bytes) {
        return Program::fromFile(QFileInfo(m_path).fileName(), bytes, program().language());
    });
}

void ProgramSource::noticeChangeOnDisk()
{
    if (m_path.isEmpty() || !program().modules().isEmpty())
        return;
    const auto onDisk = programOnDisk();
    if (!onDisk) {
        // The editor now holds the only copy.
        if (!std::exchange(m_kept, {}).isEmpty())
            m_notice.announce("warning", Tone::Warning, onDisk.error().message.local());
        emit changed();
        return;
    }
    const bool wasModified = isModified();
    const bool differs = onDisk->text() != m_kept;
    attach(m_path, onDisk->text());
    if (differs && !wasModified)
        reload();
    else if (differs && isModified())
        announceConflict();
    else if (!isModified() && onDisk->bytes() != program().bytes())
        // Only the encoding has changed, and with it the hash.
        m_session.edit(*onDisk);
}

void ProgramSource::announceConflict()
{
    m_inConflict = true;
    m_reload->setEnabled(true);
    m_notice.announce("warning", Tone::Warning,
                      tr("The file has changed on disk, and you have changes of your own."));
    emit changed();
}

void ProgramSource::reload()
{
    if (m_choice && isChange())
        return openChange(*m_choice);
    const Program onDisk = programOnDisk().value_or(Program(m_kept, program().language()));
    {
        const QScopedValueRollback filling(m_filling, true);
        const int top = m_editor.firstVisibleLine();
        m_editor.setCode(onDisk.text());
        m_editor.setFirstVisibleLine(top);
    }
    m_session.edit(onDisk);
    m_inConflict = false;
    m_reload->setEnabled(false);
    m_notice.announce("info", Tone::Accent,
                      tr("Reloaded, because the file changed on disk. Undo brings back the text before."));
}

TabDraft::File ProgramSource::draft() const
{
    return {m_path, m_title, isModified(), m_inConflict ? QString() : m_keptSha256};
}

void ProgramSource::restore(const Review& review, const TabDraft::File& file)
{
    m_session.restore(review);
    completeChanges();
    m_title = file.title;
    m_path = file.path;
    if (!file.isModified)
        attach(file.path, program().text());
    else
        attach(file.path, file.path.isEmpty() ? QByteArray() : programOnDisk().value_or(Program()).text());
    m_holdsAnotherRound = isModified() && review.rounds().size() > 1;
    const bool baseHasChanged = file.baseSha256 != m_keptSha256;
    noticeChangeOnDisk();
    if (!m_path.isEmpty() && isModified() && !m_kept.isEmpty() && baseHasChanged)
        announceConflict();
}

} // namespace arifos
