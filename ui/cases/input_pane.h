#pragma once

#include "engine/base/descriptor.h"
#include "engine/drafts/draft.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;
class QPlainTextEdit;

namespace arifos {

class Banner;
class InputFilesBar;

/// A run's arguments and files, and its stdin: typed beforehand, read from a file, or typed while it runs.
class InputPane : public QWidget {
    Q_OBJECT

public:
    /// What one run gets.
    struct Feed {
        Case input;
        /// Gives what is typed from now on; -1 when nothing will be.
        int fd = -1;
        bool allowsLonger = false;
    };

    /// `keep` becomes the button that makes a case of the last run.
    explicit InputPane(QAction* keep);

    [[nodiscard]] QString text() const;
    /// Whether a run would get anything at all.
    [[nodiscard]] bool hasInput() const;
    /// They stay exactly as they are until the text is edited.
    void setBytes(const QByteArray& bytes);
    [[nodiscard]] TabDraft::Input draft() const;
    void restore(const TabDraft::Input& input);

    /// Its descriptor lasts until endRun().
    Expected<Feed> beginRun(Case input);
    void endRun();
    /// The input alone, for runs that nobody types into.
    [[nodiscard]] Expected<Case> read(const Policy& policy) const;
    [[nodiscard]] InputFilesBar& filesBar() const { return *m_filesBar; }

signals:
    void edited();
    void lineSent(const QString& line);

private:
    void setFile(const QString& path);
    void sendLine();
    void showState();

    InputFilesBar* m_filesBar;
    QPlainTextEdit* m_text;
    Banner* m_fileBanner;
    QCheckBox* m_keepOpen;
    QCheckBox* m_longer;
    QLineEdit* m_line;
    QWidget* m_options = nullptr;
    QWidget* m_typing = nullptr;
    /// What the text stands for, where an editor cannot hold that.
    std::optional<QByteArray> m_exact;
    /// Empty when the text is the input.
    QString m_file;
    DescriptorPair m_pipe;
};

} // namespace arifos
