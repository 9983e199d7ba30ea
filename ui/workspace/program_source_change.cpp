#include "engine/base/text.h"
#include "ui/common/widgets.h"
#include "ui/editor/code_editor.h"
#include "ui/workspace/block_picker.h"
#include "ui/workspace/program_source.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QMessageBox>
#include <QPushButton>

// A change to a repository, and a reply that edits the program.

namespace arifos {
namespace {

void showRefusal(QWidget* parent, const EditRefusal& refusal)
{
    auto* box = named(new QMessageBox(parent), "editRefused", ProgramSource::tr("The edit is refused"));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(box->accessibleName());
    box->setTextFormat(Qt::PlainText);
    box->setText(refusal.message.local() + "\n\n" + refusal.edit.section('\n', 0, 15));
    box->addButton(QMessageBox::Close);
    QPushButton* copy = box->addButton(ProgramSource::tr("Copy &feedback"), QMessageBox::AcceptRole);
    QObject::connect(copy, &QPushButton::clicked, box,
                     [text = refusal.feedback()] { QApplication::clipboard()->setText(text); });
    box->setDefaultButton(copy);
    box->open();
}

} // namespace

QString ProgramSource::moduleAt(const QString& file) const
{
    const Project* project = program().project();
    if (project == nullptr)
        return program().modules().contains(file) ? file : QString();
    if (project->find(file) != nullptr || (project->unchanged && project->unchanged->contains(file)))
        return file;
    const auto code =
        std::find_if(project->files.begin(), project->files.end(), [this](const ChangedFile& each) {
            return !each.isOfTests() && program().modules().contains(each.path);
        });
    return code != project->files.end() ? code->path : project->files.value(0).path;
}

QByteArray ProgramSource::shownText() const
{
    const Project* project = program().project();
    if (project == nullptr)
        return program().textOf(m_module);
    const ChangedFile* changed = project->find(m_module);
    const TreeFile file = changed != nullptr ? changed->after.value_or(TreeFile())
                                             : project->unchanged.value_or(Tree()).value(m_module);
    return file.isText() ? file.content : QByteArray();
}

void ProgramSource::offerChanges(const QString& folder, QList<ChangeChoice> choices)
{
    QStringList titles;
    for (const ChangeChoice& choice : std::as_const(choices))
        titles += choice.title;
    titles << tr("The edit on the clipboard") << tr("All of it, as one program");
    pickOne(&m_editor, tr("What is to be reviewed in %1?").arg(inertLine(QDir(folder).dirName(), 60)), titles,
            [=, this](qsizetype index) {
                if (index < choices.size())
                    openChange(choices[index]);
                else if (index == choices.size())
                    openChange({folder}, QApplication::clipboard()->text());
                else
                    succeeded(&m_editor, openAsProgram(folder));
            });
}

void ProgramSource::openChange(const ChangeChoice& choice, const std::optional<QString>& reply)
{
    m_choice = reply || !choice.tip.isEmpty() ? std::nullopt : std::optional(choice);
    m_intake.start([this, choice, reply](const StopEvent&) {
        if (reply)
            return m_intake.post([this, applied = readEdit(choice, reply->left(kLargestProgram.count))] {
                takeEdit(applied);
            });
        m_intake.post([this, change = readChange(choice)] {
            if (!change)
                m_notice.announce("warning", Tone::Warning, change.error().message.local());
            else if (*change != program())
                takeEdit(std::pair(*change, IntakeNotes()));
            if (change && m_choice) {
                m_reload->setEnabled(true);
                m_notice.announce("info", Tone::Muted,
                                  tr("A copy of the working tree. F5 reads it again, as the next round."));
            }
        });
    });
}

void ProgramSource::takeEdit(const Applied<Program>& applied)
{
    if (!applied)
        return showRefusal(&m_editor, applied.error());
    const auto& [next, notes] = *applied;
    const Project* project = next.project();
    if (project != nullptr && !isChange())
        emit changeOpened();
    if (project != nullptr || !next.modules().isEmpty())
        m_path.clear();
    m_reload->setEnabled(false);
    m_session.beginRound(
        next, project != nullptr ? QDir(project->folder).dirName() : m_session.review().round().name, notes);
    announceIntake(notes);
    m_editor.setFocus();
    emit revised();
}

void ProgramSource::completeChanges()
{
    QList<Program> changes;
    for (const Round& round : m_session.review().rounds()) {
        if (round.program.project() != nullptr)
            changes += round.program;
    }
    if (changes.isEmpty())
        return;
    m_intake.start([this, changes](const StopEvent&) {
        QList<Program> whole;
        std::transform(changes.begin(), changes.end(), std::back_inserter(whole), withUnchangedFiles);
        m_intake.post([this, whole] { m_session.completeChanges(whole); });
    });
}

} // namespace arifos
