#include "ui/workspace/review_page.h"

#include "ui/cases/cases_pane.h"
#include "ui/common/widgets.h"
#include "ui/editor/code_editor.h"
#include "ui/policy/policy_panel.h"
#include "ui/policy/policy_state.h"
#include "ui/review/decision_bar.h"
#include "ui/review/editor_marks.h"
#include "ui/review/review_card.h"
#include "ui/workspace/program_source.h"
#include "ui/workspace/review_actions.h"
#include "ui/workspace/review_tabs.h"

#include <QComboBox>
#include <QDragEnterEvent>
#include <QMimeData>
#include <QPushButton>
#include <QSplitter>
#include <QToolButton>

namespace arifos {

ReviewPage::ReviewPage(JailPool& pool, PolicyState& policy)
    : m_tabs(new ReviewTabs(pool, policy)), m_actions(new ReviewActions(pool, *m_tabs, policy)),
      m_card(new ReviewCard),
      m_bar(new DecisionBar(m_actions->named("accept"), m_actions->named("hold"), m_actions->named("reject"),
                            m_actions->named("copyFeedback"))),
      m_panel(new PolicyPanel(policy, m_actions->list({"fit", "replay"}))),
      m_hostBanner(new Banner("hostProblem")), m_welcome(new Banner("welcome")),
      m_rounds(named(new QComboBox, "rounds", tr("Round"))),
      m_languages(named(new QComboBox, "language", tr("Language")))
{
    setAcceptDrops(true);
    setFocusProxy(m_tabs);
    fillWith(this, {m_hostBanner, m_welcome,
                    rememberedSplitter("deskAndPolicy", Qt::Horizontal,
                                       {m_tabs, inColumn({m_card, m_panel, m_bar})}, {7, 3})});
    for (const TourStop stop : kTour) {
        const QKeySequence key(Qt::Key_F9 + static_cast<int>(stop));
        QPushButton* button =
            pushButtonFor(makeAction(this, "tour" + QString::number(static_cast<int>(stop)), titleOf(stop),
                                     "run", {}, [this, stop] { m_tabs->openTour(stop); }));
        button->setText(button->text() + " (" + key.toString() + ')');
        button->setShortcut(key);
        m_welcome->addWidget(button);
    }
    m_welcome->makeDismissible();
    m_rounds->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_rounds->setToolTip(tr("Each pasted answer is a round. Alt+Left and Alt+Right step through them."));
    QWidget* choosers = inRow({m_rounds, m_languages}, 0);
    choosers->layout()->setContentsMargins(4, 1, 2, 3);
    m_tabs->setCornerWidget(choosers);
    m_hostBanner->addWidget(buttonFor(
        makeAction(this, "checkHost", tr("Check again"), "reset", {}, [this] { m_tabs->checkHostAgain(); })));
    m_hostBanner->hide();
    for (const Language* language : languages())
        m_languages->addItem(language->title);

    connect(m_languages, &QComboBox::activated, this,
            [this](int index) { m_tabs->current().editor().setLanguage(*languages()[index]); });
    connect(m_rounds, &QComboBox::activated, this,
            [this](int index) { m_tabs->current().session().goToRound(index); });
    connect(m_tabs, &ReviewTabs::stateChanged, this, &ReviewPage::followTab);
    connectCard();
}

void ReviewPage::connectCard()
{
    connect(m_bar, &DecisionBar::notesEdited, this, [this](const QString& source, const QString& comment) {
        m_tabs->current().session().setNotes(source, comment);
    });
    connect(m_card, &ReviewCard::offerChosen, this, &ReviewPage::take);
    connect(m_actions->named("takeOffer"), &QAction::triggered, m_card, &ReviewCard::takeOffer);
    connect(m_actions->named("nextReason"), &QAction::triggered, m_card, &ReviewCard::goToNextReason);
    connect(m_actions->named("previousReason"), &QAction::triggered, m_card, [this] { m_card->turn(-1); });
    connect(m_actions->named("goJail"), &QAction::triggered, m_panel, &PolicyPanel::focusReadBack);
    connect(m_card, &ReviewCard::actionChosen, this,
            [this](const QString& name) { m_actions->named(name)->trigger(); });
    connect(m_card, &ReviewCard::placeChosen, this,
            [this](const Place& place) { m_tabs->current().marks().goTo(place); });
    connect(m_actions, &ReviewActions::commentWanted, m_bar, &DecisionBar::focusComment);
    connect(m_actions, &ReviewActions::feedbackCopied, this, [this] { m_bar->showNote(tr("Copied")); });
}

void ReviewPage::take(const Offer& offer)
{
    ReviewTab& tab = m_tabs->current();
    if (offer.remedy)
        return tab.apply(*offer.remedy, !m_tabs->hostProblem());
    if (!offer.action.isEmpty())
        return m_actions->named(offer.action)->trigger();
    tab.session().addCases(offer.cases);
    if (offer.caseToKeep >= 0)
        tab.session().keepResult(offer.caseToKeep);
    tab.showCases();
}

void ReviewPage::start(const QStringList& files)
{
    m_tabs->start(
        {m_actions->named("keepRun"), m_actions->named("keepResult"), m_actions->named("movePaste")});
    if (files.isEmpty() && m_tabs->count() == 1 && m_tabs->current().review().program().isBlank())
        m_welcome->announce("info", Tone::Accent, tr("Paste a model's answer, or see an example:"));
    for (const QString& file : files)
        m_tabs->openFile(file);
}

void ReviewPage::listRounds()
{
    const Review& review = m_tabs->current().review();
    while (m_rounds->count() > review.rounds().size())
        m_rounds->removeItem(m_rounds->count() - 1);
    for (int index = 0; index < review.rounds().size(); ++index) {
        QString text = tr("Round %1").arg(index + 1);
        if (const auto& decision = review.rounds()[index].decision)
            text = QStringList{tr("%1, accepted"), tr("%1, rejected"), tr("%1, on hold")}
                       .at(static_cast<int>(decision->choice))
                       .arg(text);
        if (index == m_rounds->count())
            m_rounds->addItem(text);
        else if (m_rounds->itemText(index) != text)
            m_rounds->setItemText(index, text);
    }
    m_rounds->setCurrentIndex(static_cast<int>(review.roundIndex()));
    m_rounds->setVisible(review.rounds().size() > 1);
}

void ReviewPage::followTab()
{
    ReviewTab& tab = m_tabs->current();
    const Language& language = tab.review().program().language();
    m_languages->setCurrentIndex(static_cast<int>(languages().indexOf(&language)));
    m_languages->setEnabled(tab.review().program().modules().isEmpty());
    const auto isShown = [&](TourStop stop) { return titleOf(stop) == tab.review().round().name; };
    if (!tab.review().program().isBlank() && std::none_of(kTour.begin(), kTour.end(), isShown))
        m_welcome->hide();
    listRounds();
    m_card->follow(tab.session(), tab.source().isBusy());
    m_bar->follow(tab.review(), tab.session().assessment());
    const QList<SharedRecord> records = tab.review().currentRecords();
    const bool isCurrent = std::any_of(records.begin(), records.end(),
                                       [&](auto& each) { return each->command == tab.admission().command; });
    m_panel->follow(language, tab.session().longerPolicy(), tab.admission(), isCurrent,
                    usageOf(tab.review()));
    if (const auto& problem = m_tabs->hostProblem())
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
        m_tabs->pasteAnswer(event->mimeData()->text());
    for (const QUrl& url : urls) {
        if (url.isLocalFile())
            m_tabs->openFile(url.toLocalFile());
    }
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace arifos
