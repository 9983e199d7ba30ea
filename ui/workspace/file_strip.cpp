#include "ui/workspace/file_strip.h"

#include "engine/base/text.h"
#include "ui/common/widgets.h"
#include "ui/workspace/program_source.h"

namespace arifos {

FileStrip::FileStrip(const ReviewSession& session, ProgramSource& source)
    : m_session(session), m_source(source)
{
    setDocumentMode(true);
    setExpanding(false);
    setElideMode(Qt::ElideNone);
    setIconSize({12, 12});
    connect(this, &QTabBar::currentChanged, this,
            [this](int index) { m_source.showFile(m_paths.value(index)); });
    connect(&session, &ReviewSession::changed, this, &FileStrip::refresh);
    connect(&source, &ProgramSource::fileShown, this, &FileStrip::refresh);
    hide();
}

void FileStrip::showNext()
{
    if (count() > 1)
        setCurrentIndex((currentIndex() + 1) % count());
}

void FileStrip::refresh()
{
    const Program& program = m_session.review().program();
    QStringList paths = program.sources();
    for (auto file = program.modules().begin(); file != program.modules().end(); ++file) {
        if (languageOfFile(file.key()) != &program.language() && !file->left(4096).contains('\0'))
            paths += file.key();
    }
    const QSignalBlocker quiet(this);
    if (std::exchange(m_paths, paths) != paths) {
        while (count() > 0)
            removeTab(count() - 1);
        for (const QString& path : std::as_const(paths))
            addTab(withoutMnemonic(inertLine(path, 60)));
        setTabIcon(0, iconOf("run", Tone::Accent));
        setTabToolTip(0, tr("The program starts here."));
    }
    setCurrentIndex(static_cast<int>(paths.indexOf(m_source.shownFile())));
    setVisible(!program.modules().isEmpty());
}

} // namespace arifos
