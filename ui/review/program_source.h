#pragma once

#include "engine/intake/intake.h"
#include "engine/review/session.h"
#include "ui/common/background_job.h"
#include "ui/review/draft.h"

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
    Expected<void> open(const QString& path);
    /// Starts afresh, with a program that is no file and needs no intake.
    void load(const Review& review);
    /// False when it failed, or the user did not name a file.
    bool save(bool underNewName);

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] QString title() const;
    /// An empty one goes back to the program's own name.
    void rename(const QString& title);
    [[nodiscard]] bool isModified() const { return program().text() != m_kept; }
    [[nodiscard]] bool isBusy() const { return m_intake.isBusy(); }

    [[nodiscard]] TabDraft::File draft() const;
    void restore(const Review& review, const TabDraft::File& file);

signals:
    void changed();
    /// A pasted program has begun a round.
    void revised();

private:
    /// A text that waits for intake.
    struct Arrival {
        QString text;
        /// Empty for a paste.
        QString path = {};
        QByteArray bytes = {};
    };

    [[nodiscard]] const Program& program() const { return m_session.review().program(); }
    void followEditor();
    void followRound();
    void takeInNext();
    void choose(const Arrival& arrival, const Intake& intake);
    /// False when `block` is only a part of a program, and the user would rather keep the whole one.
    bool mayReplaceWith(const Block& block);
    void announceIntake(const IntakeNotes& notes);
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
    QString m_path;
    QString m_title;
    /// The text that closing would not lose: what is on disk, or what was loaded.
    QByteArray m_kept;
    QString m_keptSha256;
    /// The file has changed since the editor's own changes began.
    bool m_inConflict = false;
    QFileSystemWatcher m_watcher;
    QAction* m_reload;
    QList<Arrival> m_arrivals;
    BackgroundJob m_intake;
};

} // namespace arifos
