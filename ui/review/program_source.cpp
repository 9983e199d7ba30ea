#include "ui/review/program_source.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/intake/decode.h"
#include "engine/run/jailed_intake.h"
#include "ui/common/widgets.h"
#include "ui/editor/code_editor.h"
#include "ui/policy/policy_state.h"
#include "ui/review/dialogs.h"

#include <QAction>
#include <QCryptographicHash>
#include <QFileDialog>
#include <QTimer>
#include <QToolButton>

namespace arifos {
namespace {

Expected<QByteArray> readProgramFile(const QString& path)
{
    return readRegularFile(path, kLargestProgram.count);
}

QString hashOf(const QByteArray& text)
{
    return QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex();
}

} // namespace

ProgramSource::ProgramSource(CodeEditor& editor, Banner& notice, const PolicyState& policy, QObject* parent)
    : QObject(parent), m_editor(editor), m_notice(notice), m_policy(policy),
      m_reload(makeAction(this, "reload", tr("Reload"), "reset", {}, [this] { reload(); }))
{
    QToolButton* reloadButton = buttonFor(m_reload);
    notice.addWidget(reloadButton);
    notice.makeDismissible();
    connect(m_reload, &QAction::enabledChanged, reloadButton, &QWidget::setVisible);
    m_reload->setEnabled(false);

    // Editors save in several steps, often by putting another file in the place of this one.
    auto* settle = new QTimer(this);
    settle->setSingleShot(true);
    settle->setInterval(100);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, settle, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, settle, qOverload<>(&QTimer::start));
    connect(settle, &QTimer::timeout, this, &ProgramSource::noticeChangeOnDisk);
    connect(&m_intake, &BackgroundJob::busyChanged, this, &ProgramSource::changed);
}

void ProgramSource::paste(const QString& text)
{
    if (text.trimmed().isEmpty())
        return m_notice.announce("info", Tone::Muted, tr("There is no text to paste."));
    if (text.size() > kLargestProgram.count || text.toUtf8().size() > kLargestProgram.count)
        return m_notice.announce(
            "error", Tone::Bad, tr("Not pasted: the text is larger than %1.").arg(describe(kLargestProgram)));
    takeIn(text, nullptr, [this, previous = decodeUtf8(m_editor.code())](bool) {
        if (m_title.isEmpty())
            m_title = tr("Answer");
        emit changed();
        emit revised(previous);
    });
}

Expected<void> ProgramSource::open(const QString& path)
{
    return readProgramFile(path).and_then([&](const QByteArray& bytes) {
        const auto text = decodeText(bytes);
        if (!text)
            return Expected<void>(failure(inertLine(path) + ": " + text.error().message));
        m_title = QFileInfo(path).fileName();
        const bool isUtf8 = bytes.endsWith(text->toUtf8());
        takeIn(*text, languageOfFile(path), [this, path, isUtf8](bool unchanged) {
            // Saving must not replace a whole reply, or another encoding, with what intake made of it.
            attach(unchanged && isUtf8 ? QFileInfo(path).absoluteFilePath() : QString(), m_editor.code());
        });
        return Expected<void>();
    });
}

void ProgramSource::takeIn(const QString& text, const Language* known, const std::function<void(bool)>& done)
{
    m_intake.start([this, text, known, done, policy = m_policy.policy()](const StopFlag& stop) {
        m_intake.post([this, text, done, intake = takeInWithJail(text, known, policy, stop)] {
            const auto use = [this, text, done, installs = intake.installs](const Program& program) {
                adopt(text, program, installs);
                done(program.code == text);
            };
            m_reload->setEnabled(false);
            if (intake.programs.isEmpty())
                m_notice.announce(
                    "warning", Tone::Warning,
                    tr("No program found: the text holds only prose, output or other languages."));
            else if (intake.programs.size() == 1)
                use(intake.programs.first());
            else
                pickProgram(&m_editor, intake.programs, use);
        });
    });
}

void ProgramSource::adopt(const QString& original, const Program& program, const QStringList& installs)
{
    m_taken = {program.code.toUtf8(), program.language};
    m_taken.repairs = program.repairs;
    m_taken.notes = installWarnings(installs);
    m_editor.setLanguage(*program.language);
    // Two steps, so that one Undo brings back the text as it came.
    m_editor.setCode(original.toUtf8());
    m_notice.hide();
    if (program.code != original) {
        m_editor.setCode(m_taken.code);
        const QString first = program.repairs.value(0).message.local();
        m_notice.announce("edit", Tone::Accent,
                          (program.repairs.size() > 1
                               ? tr("Repaired: %1. Findings lists the rest. Undo brings back the original.")
                               : tr("Repaired: %1. Undo brings back the original."))
                              .arg(first));
    }
    m_editor.setFocus();
}

void ProgramSource::load(const QString& title, const QByteArray& code, const Language& language)
{
    m_title = title;
    m_editor.setLanguage(language);
    m_editor.setCode(code);
    m_editor.SendScintilla(CodeEditor::SCI_EMPTYUNDOBUFFER);
    attach({}, code);
}

bool ProgramSource::save(bool underNewName)
{
    QString path = m_path;
    if (underNewName || path.isEmpty())
        path = QFileDialog::getSaveFileName(
            &m_editor, tr("Save program"),
            path.isEmpty() ? "program." + m_editor.language().extensions.first() : path);
    if (m_inConflict && path == m_path &&
        !confirm(&m_editor, tr("The file has changed on disk. Saving replaces that version."), tr("Replace")))
        return false;
    const QByteArray code = m_editor.code();
    if (path.isEmpty() || !succeeded(&m_editor, writeFile(path, code)))
        return false;
    m_notice.hide();
    m_inConflict = false;
    m_reload->setEnabled(false);
    attach(path, code);
    return true;
}

void ProgramSource::attach(const QString& path, const QByteArray& onDisk)
{
    m_path = path;
    m_kept = onDisk;
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (!path.isEmpty())
        m_watcher.addPaths({path, QFileInfo(path).path()});
    emit changed();
}

void ProgramSource::noticeChangeOnDisk()
{
    if (m_path.isEmpty())
        return;
    const auto text = readProgramFile(m_path).and_then(decodeText);
    if (!text) {
        // The editor now holds the only copy.
        if (!std::exchange(m_kept, {}).isEmpty())
            m_notice.announce("warning", Tone::Warning, text.error().message.local());
        emit changed();
        return;
    }
    const bool wasModified = isModified();
    const bool differs = text->toUtf8() != m_kept;
    attach(m_path, text->toUtf8());
    if (differs && !wasModified) {
        reload();
    } else if (differs && isModified()) {
        announceConflict();
    }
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
    const int top = m_editor.firstVisibleLine();
    m_editor.setCode(m_kept);
    m_editor.setFirstVisibleLine(top);
    m_inConflict = false;
    m_reload->setEnabled(false);
    m_notice.announce("info", Tone::Accent,
                      tr("Reloaded, because the file changed on disk. Undo brings back the text before."));
}

QString ProgramSource::title() const
{
    const QString title = m_path.isEmpty() ? m_title : QFileInfo(m_path).fileName();
    return title.isEmpty() ? tr("Untitled") : inertLine(title, 60);
}

bool ProgramSource::isModified() const
{
    return m_editor.length() != m_kept.size() || m_editor.code() != m_kept;
}

RunRequest ProgramSource::request() const
{
    RunRequest request{m_editor.code()};
    if (request.code == m_taken.code)
        request = m_taken;
    request.language = &m_editor.language();
    request.policy = m_policy.policy();
    return request;
}

QJsonObject ProgramSource::snapshot() const
{
    return {{"path", m_path},
            {"title", m_title},
            {"language", m_editor.language().id},
            {"code", decodeUtf8(m_editor.code())},
            {"modified", isModified()},
            {"base_sha256", m_inConflict ? QString() : hashOf(m_kept)}};
}

void ProgramSource::restore(const QJsonObject& snapshot)
{
    const QByteArray code = snapshot["code"].toString().toUtf8();
    load(snapshot["title"].toString(), code,
         *languageNamed(snapshot["language"].toString()).value_or(&python()));
    const QString path = snapshot["path"].toString();
    if (!snapshot["modified"].toBool())
        attach(path, code);
    else
        attach(path, path.isEmpty()
                         ? QByteArray()
                         : readProgramFile(path).and_then(decodeText).value_or(QString()).toUtf8());
    noticeChangeOnDisk();
    if (!path.isEmpty() && isModified() && !m_kept.isEmpty() && snapshot["base_sha256"] != hashOf(m_kept))
        announceConflict();
}

} // namespace arifos
