#pragma once

#include "engine/change/changes.h"
#include "engine/drafts/draft.h"
#include "engine/intake/intake.h"
#include "engine/running/session.h"
#include "ui/common/background_job.h"

#include <QFileSystemWatcher>

class QAction;

namespace arifos {

class Banner;
class CodeEditor;

/// Keeps the editor and the review's program the same, and knows where that program comes from and goes to:
/// intake, its file, and that file's changes on disk.
class ProgramSource : public QObject {
    Q_OBJECT

public:
    ProgramSource(JailPool& pool, ReviewSession& session, CodeEditor& editor, Banner& notice);

    /// Puts a model's reply through intake, in the background, and begins a round with it.
    void paste(const QString& text);
    /// The same with what intake has made of it, wherever it was pasted.
    void take(const QString& text, const Intake& intake) { choose({text}, intake); }
    /// Begins a round with one that another tab had.
    void takeOver(const Round& round);
    /// A file or a folder.
    Expected<void> open(const QString& path);
    /// Reads it in the background, and begins a round with it. With `reply`, that is applied to its base.
    void openChange(const ChangeChoice& choice, const std::optional<QString>& reply = {});
    /// Starts afresh, with a program that is no file and needs no intake.
    void load(const Review& review);
    /// Above the editor, until it is dismissed or the next round begins.
    void showRemark(const QString& text);
    /// False when it failed, or the user did not name a file.
    bool save(bool underNewName);

    /// Which of the program's files the editor holds. Any path that is no module's means the entry.
    [[nodiscard]] QString shownFile() const { return m_module.isEmpty() ? program().entry() : m_module; }
    [[nodiscard]] bool shows(const QString& file) const
    {
        return m_module == (isChange() ? file : moduleAt(file));
    }
    [[nodiscard]] bool isChange() const { return program().project() != nullptr; }
    void showFile(const QString& file);
    /// Makes the file in view the entry.
    void startAtShownFile();

    /// Empty for a program of several files, which is a copy.
    [[nodiscard]] const QString& path() const { return m_path; }
    /// By the user, its file or its reply. Empty without one.
    [[nodiscard]] QString givenName() const;
    [[nodiscard]] QString title() const;
    /// An empty one goes back to the program's own name.
    void rename(const QString& title);
    [[nodiscard]] bool isModified() const
    {
        return !isChange() && (program().text() != m_kept || program().modules() != m_keptModules);
    }
    [[nodiscard]] bool isBusy() const { return m_intake.isBusy(); }

    [[nodiscard]] TabDraft::File draft() const;
    void restore(const Review& review, const TabDraft::File& file);

signals:
    void changed();
    /// A pasted program has begun a round.
    void revised();
    /// A pasted answer has nothing in common with the program, and was not taken.
    void unrelatedPasted(const QString& text, const arifos::Intake& intake);
    /// A change has been opened, and needs a policy that lets a project's tests run.
    void changeOpened();
    /// The editor has been filled anew.
    void fileShown();
    /// How the answer that has begun a round says to run it. There may be none.
    void samplesFound(const QList<arifos::Case>& samples);

private:
    /// A text that waits for intake.
    struct Arrival {
        QString text;
        /// Empty for a paste.
        QString path = {};
        QByteArray bytes = {};
    };

    [[nodiscard]] const Program& program() const { return m_session.review().program(); }
    /// Of a change, any file of the project's, or else the first that it changes.
    [[nodiscard]] QString moduleAt(const QString& file) const;
    [[nodiscard]] QByteArray shownText() const;
    Expected<void> openAsProgram(const QString& folder);
    void offerChanges(const QString& folder, QList<ChangeChoice> choices);
    void takeEdit(const Applied<Program>& applied);
    void completeChanges();
    void fillEditor();
    void followEditor();
    void followRound();
    void takeInNext();
    [[nodiscard]] bool isUnrelated(const Intake& intake) const;
    /// False when the user would rather keep what the file holds.
    bool mayOverwrite();
    void choose(const Arrival& arrival, const Intake& intake);
    /// False when `block` is only a part of a program, and the user would rather keep the whole one.
    bool mayReplaceWith(const Block& block);
    void announceIntake(const IntakeNotes& notes);
    /// Asks for the entry where convention does not tell. `then` follows the new round.
    void adoptFiles(const Files& files, const QStringList& commanded, const QString& name,
                    const IntakeNotes& notes, const std::function<void()>& then);
    void adopt(const Arrival& arrival, const Block& block, const IntakeNotes& notes);
    void attach(const QString& path, const QByteArray& onDisk);
    [[nodiscard]] Expected<Program> programOnDisk() const;
    void noticeChangeOnDisk();
    void announceConflict();
    void reload();

    JailPool& m_pool;
    ReviewSession& m_session;
    CodeEditor& m_editor;
    Banner& m_notice;
    /// The editor is being given a text, and is not being edited.
    bool m_filling = false;
    /// Empty while it holds the entry.
    QString m_module;
    QString m_path;
    QString m_title;
    /// The text that closing would not lose: what is on disk, or what was loaded.
    QByteArray m_kept;
    Files m_keptModules;
    QString m_keptSha256;
    /// The file has changed since the editor's own changes began.
    bool m_inConflict = false;
    /// The editor has been given another round's text since the file was read or written.
    bool m_holdsAnotherRound = false;
    QFileSystemWatcher m_watcher;
    QAction* m_reload;
    QList<Arrival> m_arrivals;
    /// Where the change that it holds was read, if that was in a working tree.
    std::optional<ChangeChoice> m_choice;
    BackgroundJob m_intake;
};

} // namespace arifos
