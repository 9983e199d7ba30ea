#include "ui/cases/tests_pane.h"

#include "engine/report/change_text.h"
#include "engine/report/trace_text.h"
#include "engine/review/dropped_tests.h"
#include "engine/review/test_rows.h"
#include "ui/common/row_view.h"
#include "ui/common/widgets.h"

namespace arifos {

TestsPane::TestsPane(const ReviewSession& session)
    : m_session(session),
      m_list(named(
          new RowView(
              {tr("Test"), tr("Result")}, {0, 0},
              tr("Run finds the program's own tests: unittest, test functions, doctests and node:test.")),
          "tests", tr("Tests"))),
      m_caption(named(new PlainLabel, "testsCaption", {}))
{
    m_list->wrapText();
    m_caption->setContentsMargins(6, 7, 6, 7);
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_caption->hide();
    fillWith(this, {m_list, m_caption});
    setFocusProxy(m_list);
    connect(&session, &ReviewSession::changed, this, &TestsPane::refresh);
    connect(m_list, &RowView::chosen, this, [this](qint64 key) {
        if (const Place place = m_tests.value(key).place; place.line > 0)
            emit placeChosen(place);
    });
}

void TestsPane::refresh()
{
    const Review& review = m_session.review();
    const SharedRecord current = review.currentTests();
    m_caption->setVisible(review.round().tests != nullptr);
    if (current)
        m_caption->display(tr("The program's own process reports these results."), Tone::Muted);
    else
        m_caption->display(tr("Stale: the code or the policy has changed"), Tone::Warning);
    m_list->setEnabled(current || !review.round().tests);
    const auto& compared = m_session.assessment().compared;
    // The tests that a change bears on come first, each with how.
    const QList<TestResult> earlier = compared ? rowsOfChange(*compared) : rowsOfDroppedTests(review);
    if (std::pair(std::exchange(m_shown, review.round().tests), std::exchange(m_earlier, earlier)) ==
        std::pair(review.round().tests, earlier))
        return;

    m_tests = m_shown && !compared ? testRowsOf(*m_shown) + earlier : earlier;
    if (!compared)
        std::stable_partition(m_tests.begin(), m_tests.end(), [](auto& test) { return !test.passed(); });
    QList<Row> rows;
    for (const TestResult& test : std::as_const(m_tests)) {
        QString result = compared ? test.origin : titleOf(test.state);
        if (!test.passed() && test.place.line > 0 && !compared)
            result += ", " + m_shown->request.program.describe(test.place).local();
        Row row{{compared ? test.name.section("::", -1) : test.name,
                 test.message.isEmpty() ? result : result + ": " + test.message},
                "warning",
                Tone::Warning,
                rows.size()};
        if (test.passed() || test.state == TestResult::State::Failed) {
            row.icon = test.passed() ? "check" : "cross";
            row.tone = test.passed() ? Tone::Good : Tone::Bad;
        }
        rows += row;
    }
    m_list->rows().setRows(rows);
    if (m_shown)
        m_list->setEmptyText(compared ? tr("The change fixes no test, and breaks none.")
                                      : tr("No tests were found in this program."));
}

} // namespace arifos
