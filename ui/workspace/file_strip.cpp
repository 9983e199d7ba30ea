#include "ui/workspace/file_strip.h"

#include "engine/base/text.h"
#include "ui/common/widgets.h"
#include "ui/workspace/program_source.h"

namespace arifos {
namespace {

constexpr qsizetype kMaxTabs = 100;

} // namespace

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
    const Project* project = program.project();
    QStringList paths = project == nullptr ? program.sources() : QStringList();
    for (auto file = program.modules().begin(); file != program.modules().end(); ++file) {
        if (!program.language().runs(file.key()) && !file->left(4096).contains('\0'))
            paths += file.key();
    }
    QStringList titles = paths;
    for (const ChangedFile& file : project != nullptr ? project->files : QList<ChangedFile>()) {
        // A file that has no tab gets one while it is in view.
        if (paths.size() < kMaxTabs || file.path == m_source.shownFile()) {
            paths += file.path;
            titles += file.path + "  " + file.counts();
        }
    }
    if (!paths.contains(m_source.shownFile())) {
        paths += m_source.shownFile();
        titles += paths.last();
    }
    const QSignalBlocker quiet(this);
    m_paths = paths;
    if (std::exchange(m_titles, titles) != titles) {
        while (count() > 0)
            removeTab(count() - 1);
        for (const QString& title : std::as_const(titles))
            addTab(withoutMnemonic(inertLine(title.size() > 60 ? u'…' + title.right(59) : title)));
        if (project == nullptr) {
            setTabIcon(0, iconOf("run", Tone::Accent));
            setTabToolTip(0, tr("The program starts here."));
        }
    }
    setCurrentIndex(static_cast<int>(paths.indexOf(m_source.shownFile())));
    setVisible(!program.modules().isEmpty() || project != nullptr);
}

} // namespace arifos
