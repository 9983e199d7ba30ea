#pragma once

#include "engine/running/session.h"

#include <QTabBar>

namespace arifos {

class ProgramSource;

/// A program's files, above the editor. It is hidden for a program of one.
class FileStrip : public QTabBar {
    Q_OBJECT

public:
    FileStrip(const ReviewSession& session, ProgramSource& source);

    /// To the file after the one in view, going round at the end.
    void showNext();

private:
    void refresh();

    const ReviewSession& m_session;
    ProgramSource& m_source;
    QStringList m_paths;
    QStringList m_titles;
};

} // namespace arifos
