#include "ui/cases/explore_pane.h"

#include "engine/base/text.h"
#include "ui/common/row_view.h"
#include "ui/common/widgets.h"

#include <QComboBox>
#include <QToolButton>

namespace arifos {
namespace {

Row rowOf(const Discovery& discovery, const Program& program)
{
    const QStringList cells{discovery.call(), discovery.outcome(program).local()};
    if (discovery.isOnPurpose || (!discovery.isLikeExamples && discovery.kind != Discovery::Kind::Denied))
        return {cells, "info", Tone::Muted};
    switch (discovery.kind) {
    case Discovery::Kind::Denied:
        return {cells, "blocked", Tone::Bad};
    case Discovery::Kind::Differs:
    case Discovery::Kind::Unstable:
        return {cells, "warning", Tone::Warning};
    default:
        return {cells, discovery.kind == Discovery::Kind::Hang ? "clock" : "cross", Tone::Bad};
    }
}

} // namespace

ExplorePane::ExplorePane(ReviewSession& session, OtherPrograms otherTabs)
    : m_session(session), m_otherTabs(std::move(otherTabs)),
      m_against(named(new QComboBox, "against", tr("The program to compare with"))),
      m_list(named(new RowView({tr("Call"), tr("Result")}, {26, 0}, {}), "discoveries", tr("Explore"))),
      m_caption(named(new PlainLabel, "exploreCaption", {})),
      m_keep(makeAction(this, "keepDiscovery", tr("Add as case"), "add",
                        {QKeySequence("A"), QKeySequence("Ins")},
                        [this] { add({m_calls.at(m_list->currentRow()).first}); })),
      m_keepReaching(makeAction(this, "keepReaching", tr("Raise coverage"), "add", {}, [this] {
          add(reachingCases());
          emit casesAdded();
      }))
{
    m_keep->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    addAction(m_keep);
    m_keepReaching->setToolTip(tr("Add, as cases, the calls that reached statements which no case reaches"));
    m_against->setToolTip(m_against->accessibleName());
    m_against->setMinimumContentsLength(10);
    m_against->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_against->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_list->wrapText();
    m_caption->setContentsMargins(6, 4, 6, 0);
    m_caption->setWordWrap(true);
    m_caption->setMinimumWidth(1);
    fillWith(this, {m_list, m_caption, inRow({buttonFor(m_keep), buttonFor(m_keepReaching), m_against}, 2)});
    setFocusProxy(m_list);

    connect(&session, &ReviewSession::changed, this, &ExplorePane::refresh);
    connect(&session, &ReviewSession::roundChanged, this, &ExplorePane::listOthers);
    connect(m_against, &QComboBox::activated, this, &ExplorePane::searchWanted);
    connect(m_list, &RowView::currentRowChanged, this, &ExplorePane::refresh);
    connect(m_list, &RowView::chosen, this, [this] {
        if (const Place place = m_calls.value(m_list->currentRow()).second; place.line > 0)
            emit placeChosen(place);
    });
    refresh();
}

void ExplorePane::showEvent(QShowEvent* /*event*/)
{
    listOthers();
}

void ExplorePane::listOthers()
{
    if (!isVisible())
        return;
    const Review& review = m_session.review();
    m_others.clear();
    for (qsizetype index = review.rounds().size() - 1; index >= 0; --index) {
        if (index != review.roundIndex())
            m_others.emplaceBack(tr("round %1").arg(index + 1), review.rounds()[index].program);
    }
    m_others += m_otherTabs();
    m_others.removeIf([&](const auto& other) {
        return other.second.isBlank() || &other.second.language() != &review.program().language();
    });
    const QString chosen = m_against->currentText();
    m_against->clear();
    m_against->addItem(tr("By itself"));
    for (const auto& [name, program] : std::as_const(m_others))
        m_against->addItem(tr("Against %1").arg(inertLine(name, 60)));
    m_against->setCurrentText(chosen);
    m_against->setEnabled(!m_others.isEmpty());
}

void ExplorePane::start(const Case& input)
{
    listOthers();
    const Review& review = m_session.review();
    SearchRequest request{.request = review.requestFor(input), .cases = review.cases(), .seed = ++m_seed};
    if (const int index = m_against->currentIndex(); index > 0)
        std::tie(request.otherName, request.other) = m_others.at(index - 1);
    m_session.explore(request);
}

QList<Case> ExplorePane::reachingCases() const
{
    const auto current = m_session.review().currentExploration();
    return current ? current->casesBeyond(m_session.assessment().traces.coverage) : QList<Case>();
}

void ExplorePane::add(QList<Case> cases)
{
    const QList<Case>& known = m_session.review().cases();
    cases.removeIf([&](const Case& trial) {
        return std::any_of(known.begin(), known.end(), [&](const Case& each) {
            return each.call == trial.call && each.appended == trial.appended && each.input == trial.input &&
                   each.expectsSomething() >= trial.expectsSomething();
        });
    });
    m_session.addCases(cases);
}

void ExplorePane::listCalls()
{
    const Review& review = m_session.review();
    QList<Row> rows;
    m_calls.clear();
    const auto isListed = [&](const Case& proof) {
        return std::any_of(m_calls.cbegin(), m_calls.cend(),
                           [&](auto& each) { return each.first == proof; }) ||
               std::any_of(review.cases().begin(), review.cases().end(),
                           [&](auto& each) { return each.runsLike(proof); });
    };
    for (const Survivor& gap : m_mutation ? m_mutation->gaps() : QList<Survivor>()) {
        if (!gap.proof || isListed(*gap.proof))
            continue;
        const Program& program = m_mutation->request.program;
        rows += {{gap.call(),
                  tr("%1. No test notices %2 (%3), which gives %4")
                      .arg(gap.got, gap.change().local(), program.describe(gap.place).local(), gap.other)},
                 "warning",
                 Tone::Warning};
        m_calls.emplaceBack(*gap.proof, gap.place);
    }
    for (const Discovery& each : m_shown ? m_shown->found : QList<Discovery>()) {
        rows += rowOf(each, m_shown->request.program);
        m_calls.emplaceBack(each.trial, each.place);
    }
    m_list->rows().setRows(rows);
    m_list->selectRow(0);
}

void ExplorePane::refresh()
{
    const Review& review = m_session.review();
    // A new case makes the gaps stale. The others stay in view, so that each can be kept in turn.
    const auto& last = review.round().mutation;
    const auto mutation = last && last->request.program.runsLike(review.program()) ? last : nullptr;
    const auto now = std::tuple(review.round().exploration, mutation, review.cases().size());
    if (auto shown = std::tie(m_shown, m_mutation, m_caseCount); shown != now) {
        shown = now;
        listCalls();
    }
    const bool isCurrent = review.currentExploration() != nullptr;
    if (const Scheduler& scheduler = m_session.scheduler(); scheduler.count(Purpose::Explore) > 0)
        m_caption->display(tr("Exploring: %1 calls. Esc stops it.").arg(scheduler.callsMade()), Tone::Accent);
    else if (m_shown && !isCurrent)
        m_caption->display(tr("Stale: the code or the policy has changed"), Tone::Warning);
    else
        m_caption->display(m_shown ? m_shown->summary().local() : QString(), Tone::Muted);
    m_caption->setVisible(!m_caption->text().isEmpty());
    m_list->setEmptyText(
        m_shown && m_shown->calls > 0
            ? tr("Nothing was found. That does not show that the program is right.")
            : tr("Once all else passes, Run tries many calls, and lists those that break the program."));
    m_keep->setEnabled(m_list->currentRow() >= 0 && m_list->currentRow() < m_calls.size());
    m_keepReaching->setEnabled(!reachingCases().isEmpty());
}

} // namespace arifos
