#pragma once

#include "engine/intake/intake.h"
#include "engine/run/request.h"
#include "ui/common/background_job.h"

#include <QFileSystemWatcher>
#include <QJsonObject>

class QAction;

namespace arifos {

class Banner;
class CodeEditor;
class PolicyState;

/// Where the editor's text comes from and goes to: intake, its file, and that file's changes on disk.
class ProgramSource : public QObject {
    Q_OBJECT

public:
    ProgramSource(CodeEditor& editor, Banner& notice, const PolicyState& policy, QObject* parent);

    /// Puts a model's reply through intake, in the background.
    void paste(const QString& text);
    Expected<void> open(const QString& path);
    /// A program that is no file and needs no intake.
    void load(const QString& title, const QByteArray& code, const Language& language);
    /// False when it failed, or the user did not name a file.
    bool save(bool underNewName);

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] QString title() const;
    [[nodiscard]] bool isModified() const;
    [[nodiscard]] bool isBusy() const { return m_intake.isBusy(); }
    /// The editor's program. It carries intake's repairs and warnings until the text is edited.
    [[nodiscard]] RunRequest request() const;

    [[nodiscard]] QJsonObject snapshot() const;
    void restore(const QJsonObject& snapshot);

signals:
    void changed();
    /// A pasted program has replaced `previous`.
    void revised(const QString& previous);

private:
    void takeIn(const QString& text, const Language* known, const std::function<void(bool unchanged)>& done);
    void adopt(const QString& original, const Program& program, const QStringList& installs);
    void attach(const QString& path, const QByteArray& onDisk);
    void noticeChangeOnDisk();
    void announceConflict();
    void reload();

    CodeEditor& m_editor;
    Banner& m_notice;
    const PolicyState& m_policy;
    QString m_path;
    QString m_title;
    /// The text that closing would not lose: what is on disk, or what was loaded.
    QByteArray m_kept;
    /// The file has changed since the editor's own changes began.
    bool m_inConflict = false;
    /// What intake made, with its repairs.
    RunRequest m_taken;
    QFileSystemWatcher m_watcher;
    QAction* m_reload;
    BackgroundJob m_intake;
};

} // namespace arifos
