#include "ui/workspace/program_source.h"

#include "engine/base/text.h"
#include "engine/intake/placeholders.h"
#include "engine/intake/several_files.h"
#include "engine/review/kinship.h"
#include "engine/review/naming.h"
#include "engine/running/jailed_intake.h"
#include "ui/common/widgets.h"
#include "ui/editor/code_editor.h"
#include "ui/workspace/block_picker.h"

#include <QAction>
#include <QFileInfo>
#include <QScopedValueRollback>
#include <QTimer>
#include <QToolButton>

namespace arifos {

ProgramSource::ProgramSource(JailPool& pool, ReviewSession& session, CodeEditor& editor, Banner& notice)
    : m_pool(pool), m_session(session), m_editor(editor), m_notice(notice),
      m_reload(makeAction(this, "reload", tr("Reload"), "reset", {Qt::Key_F5}, [this] { reload(); }))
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
    connect(&m_intake, &BackgroundJob::busyChanged, this, [this] {
        takeInNext();
        emit changed();
    });
    connect(&editor, &CodeEditor::textChanged, this, &ProgramSource::followEditor);
    connect(&editor, &CodeEditor::languageChanged, this, &ProgramSource::followEditor);
    connect(&session, &ReviewSession::roundChanged, this, &ProgramSource::followRound);
}

void ProgramSource::followEditor()
{
    if (m_filling || isChange())
        return;
    // The names of several files say what language they are in.
    m_session.edit(program().modules().isEmpty() ? program().edited(m_editor.code(), m_editor.language())
                                                 : program().edited(m_module, m_editor.code()));
}

void ProgramSource::fillEditor()
{
    const QScopedValueRollback filling(m_filling, true);
    m_editor.setLanguage(program().language());
    // Undo would make another text an edit of this one.
    m_editor.startAfresh(shownText());
    emit fileShown();
}

void ProgramSource::showFile(const QString& file)
{
    if (shows(file))
        return;
    const QScopedValueRollback filling(m_filling, true);
    const QString before = std::exchange(m_module, moduleAt(file));
    m_editor.turn(before, m_module, shownText());
    emit fileShown();
}

void ProgramSource::startAtShownFile()
{
    if (const auto started = programOf(program().filesByPath(), shownFile()); succeeded(&m_editor, started)) {
        m_module.clear();
        m_session.edit(*started);
        fillEditor();
    }
}

void ProgramSource::followRound()
{
    m_module = moduleAt(m_module);
    m_holdsAnotherRound = isModified();
    if (m_filling)
        return;
    fillEditor();
    if (!m_inConflict)
        m_notice.hide();
}

void ProgramSource::paste(const QString& text)
{
    if (text.trimmed().isEmpty())
        return m_notice.announce("info", Tone::Muted, tr("There is no text to paste."));
    if (text.size() > kLargestProgram.count || text.toUtf8().size() > kLargestProgram.count)
        return m_notice.announce(
            "error", Tone::Bad, tr("Not pasted: the text is larger than %1.").arg(describe(kLargestProgram)));
    m_arrivals += {text};
    takeInNext();
}

void ProgramSource::takeInNext()
{
    if (m_intake.isBusy() || m_arrivals.isEmpty())
        return;
    m_intake.start([this, arrival = m_arrivals.takeFirst(), policy = m_session.review().policy,
                    shown = program()](const StopEvent& stop) {
        if (arrival.path.isEmpty() && isEditOf(shown, arrival.text))
            return m_intake.post([this, applied = applyReply(arrival.text, shown)] { takeEdit(applied); });
        const Intake intake = takeInWithJail(m_pool, arrival.text, {arrival.path}, policy, stop);
        m_intake.post([this, arrival, intake] {
            if (arrival.path.isEmpty() && isUnrelated(intake))
                emit unrelatedPasted(arrival.text, intake);
            else
                choose(arrival, intake);
        });
    });
}

bool ProgramSource::isUnrelated(const Intake& intake) const
{
    return !program().isBlank() && !intake.programs.isEmpty() &&
           std::none_of(intake.programs.begin(), intake.programs.end(), [this](const Block& block) {
               // "The rest is unchanged" speaks of what is there.
               return !findPlaceholders({block.code.toUtf8(), *block.language}).isEmpty() ||
                      isAnotherRoundOf(m_session.review(), block.code, *block.language);
           });
}

void ProgramSource::takeOver(const Round& round)
{
    if (!round.program.modules().isEmpty())
        m_path.clear();
    m_session.beginRound(round.program, round.name, round.notes());
    m_session.setNotes(m_session.review().source, round.comment);
    emit revised();
}

void ProgramSource::choose(const Arrival& arrival, const Intake& intake)
{
    const auto use = [this, arrival, intake](const Block& block) {
        if (!mayReplaceWith(block))
            return;
        adopt(arrival, block, intake.notesOn(block));
        emit samplesFound(intake.samples.cases);
    };
    m_reload->setEnabled(false);
    if (intake.programs.isEmpty())
        m_notice.announce("warning", Tone::Warning, tr("No program found. %1").arg(intake.whyNone().local()));
    else if (const QList<Block> named = intake.namedFiles(); !named.isEmpty())
        adoptFiles(filesOf(named), intake.samples.scripts, {},
                   intake.notesOn(joined(named).value_or(Block())), [this, intake] {
                       emit revised();
                       emit samplesFound(intake.samples.cases);
                   });
    else if (intake.programs.size() == 1)
        use(intake.programs.first());
    else
        pickBlocks(&m_editor, intake.programs, use);
}

void ProgramSource::adoptFiles(const Files& files, const QStringList& commanded, const QString& name,
                               const IntakeNotes& notes, const std::function<void()>& then)
{
    const auto startAt = [=, this](const QString& entry) {
        const auto taken = programOf(files, entry);
        if (!taken)
            return m_notice.announce("warning", Tone::Warning,
                                     tr("No program found. %1").arg(taken.error().message.local()));
        // The tab's file, if it had one, is not this program.
        m_path.clear();
        m_module.clear();
        m_session.beginRound(*taken, name.isEmpty() ? entry : name, notes);
        announceIntake(notes);
        m_editor.setFocus();
        then();
    };
    if (const QString entry = entryByConvention(files, commanded);
        !entry.isEmpty() || possibleEntries(files).isEmpty())
        startAt(entry);
    else
        pickOne(&m_editor, tr("Which of these files is the one to start?"), possibleEntries(files),
                [=](qsizetype index) { startAt(possibleEntries(files).value(index)); });
}

bool ProgramSource::mayReplaceWith(const Block& block)
{
    const QList<Finding> placeholders =
        program().isBlank() ? QList<Finding>() : findPlaceholders({block.code.toUtf8(), *block.language});
    return placeholders.isEmpty() ||
           confirm(&m_editor,
                   tr("On line %1, %2. Use it in place of the whole program?")
                       .arg(QString::number(placeholders.first().line), placeholders.first().message.local()),
                   tr("Use it anyway"));
}

void ProgramSource::announceIntake(const IntakeNotes& notes)
{
    QList<Repair> repairs = notes.repairs;
    repairs.removeIf([](const Repair& repair) { return repair.isExtraction; });
    m_notice.hide();
    QString rest =
        notes.leftOut.size() + repairs.size() > 1 ? ' ' + tr("Findings lists the rest.") : QString();
    if (m_editor.isUndoAvailable())
        rest += ' ' + tr("Undo brings back the original.");
    if (!notes.leftOut.isEmpty())
        m_notice.announce("warning", Tone::Warning,
                          tr("Left out, at the answer's %1.").arg(notes.leftOut.first().sentence().local()) +
                              rest);
    else if (!repairs.isEmpty())
        m_notice.announce("edit", Tone::Accent,
                          tr("Repaired: %1.").arg(repairs.constFirst().message.local()) + rest);
}

void ProgramSource::adopt(const Arrival& arrival, const Block& block, const IntakeNotes& notes)
{
    const bool isUnchanged = block.code == arrival.text;
    const QString fileName = QFileInfo(arrival.path).fileName();
    Program taken(block.code.toUtf8(), *block.language);
    if (isUnchanged && !fileName.isEmpty())
        taken = Program::fromFile(fileName, arrival.bytes, *block.language).value_or(taken);
    {
        const QScopedValueRollback filling(m_filling, true);
        m_editor.setLanguage(taken.language());
        // Two steps, so that one Undo brings back the text as it came.
        m_editor.setCode(arrival.text.toUtf8());
        if (!isUnchanged)
            m_editor.setCode(taken.text());
        m_session.beginRound(taken, fileName.isEmpty() ? block.name.section('/', -1) : fileName, notes);
    }
    announceIntake(notes);
    m_editor.setFocus();
    // Saving must not replace a whole reply, or another encoding, with what intake made of it.
    if (!fileName.isEmpty())
        attach(isUnchanged && arrival.bytes.endsWith(taken.text()) ? arrival.path : QString(), taken.text());
    else
        emit revised();
}

void ProgramSource::load(const Review& review)
{
    m_session.restore(review);
    attach({}, program().text());
    completeChanges();
}

void ProgramSource::showRemark(const QString& text)
{
    if (!m_inConflict)
        m_notice.announce("info", Tone::Muted, text);
}

QString ProgramSource::givenName() const
{
    for (const QString& title : {m_title, QFileInfo(m_path).fileName(), m_session.review().round().name}) {
        if (!title.isEmpty())
            return inertLine(title, 60);
    }
    return {};
}

QString ProgramSource::title() const
{
    const QString name = givenName().isEmpty() ? mainDefinition(program()) : givenName();
    return name.isEmpty() ? tr("Untitled") : name;
}

void ProgramSource::rename(const QString& title)
{
    m_title = title.trimmed();
    emit changed();
}

} // namespace arifos
