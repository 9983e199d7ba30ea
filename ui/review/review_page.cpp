#include "ui/review/review_page.h"

#include "ui/common/widgets.h"
#include "ui/editor/code_editor.h"
#include "ui/policy/policy_panel.h"
#include "ui/review/desk.h"
#include "ui/review/program_source.h"
#include "ui/review/review_actions.h"

#include <QComboBox>
#include <QDragEnterEvent>
#include <QMimeData>
#include <QSplitter>
#include <QToolButton>

namespace arifos {

ReviewPage::ReviewPage(PolicyState& policy)
    : m_desk(new Desk(policy)), m_actions(new ReviewActions(*m_desk, policy)),
      m_panel(new PolicyPanel(policy, m_actions->list({"fit", "replay"}))),
      m_hostBanner(new Banner("hostProblem")),
      m_languages(named(new QComboBox(this), "language", tr("Language")))
{
    setAcceptDrops(true);
    setFocusProxy(m_desk);
    fillWith(this,
             {m_hostBanner, rememberedSplitter("deskAndPolicy", Qt::Horizontal, {m_desk, m_panel}, {13, 7})});
    m_hostBanner->addWidget(buttonFor(makeAction(this, "checkHost", tr("Check again"), "reset", {},
                                                 [this] { m_desk->current().setInFront(true); })));
    m_hostBanner->hide();
    for (const Language* language : languages())
        m_languages->addItem(language->title);

    connect(m_languages, &QComboBox::activated, this,
            [this](int index) { m_desk->current().editor().setLanguage(*languages()[index]); });
    connect(m_desk, &Desk::stateChanged, this, &ReviewPage::followTab);
}

void ReviewPage::start()
{
    m_desk->start({m_actions->list({"addCase", "runCases", "loadCases", "saveCases"}),
                   m_actions->list({"accept", "reject", "copyFeedback"})});
}

void ReviewPage::followTab()
{
    const ReviewTab& tab = m_desk->current();
    const Language& language = tab.editor().language();
    m_languages->setCurrentIndex(static_cast<int>(languages().indexOf(&language)));
    m_panel->follow(language, tab.oneOffPolicy(), tab.admission(), tab.usage());
    if (const auto& problem = tab.hostProblem())
        m_hostBanner->announce("warning", Tone::Bad, tr("Run is off. %1").arg(problem->sentence().local()));
    else
        m_hostBanner->hide();
}

void ReviewPage::dragEnterEvent(QDragEnterEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(event->mimeData()->hasUrls() || event->mimeData()->hasText());
}

void ReviewPage::dropEvent(QDropEvent* event)
{
    const QList<QUrl> urls = event->mimeData()->urls();
    if (urls.isEmpty() || !urls.first().isLocalFile())
        m_desk->pasteAnswer(event->mimeData()->text());
    for (const QUrl& url : urls) {
        if (url.isLocalFile())
            m_desk->openFile(url.toLocalFile());
    }
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace arifos
