#include "ui/review/cases_pane.h"

#include "engine/base/text.h"
#include "engine/run/batch_case.h"
#include "ui/common/row_view.h"
#include "ui/common/verdict_look.h"
#include "ui/common/widgets.h"
#include "ui/review/dialogs.h"

#include <QAction>
#include <QToolButton>

namespace arifos {
namespace {

bool hasPassed(const CasesPane::Entry& entry)
{
    return entry.result && passes(*entry.result, entry.reviewCase.expected);
}

Row rowOf(const CasesPane::Entry& entry)
{
    const QString name = inertLine(entry.reviewCase.name);
    if (!entry.result)
        return {{name}, "pending", Tone::Muted};
    VerdictLook look = lookOf(entry.result->verdict);
    if (entry.result->verdict == Verdict::Ok && !hasPassed(entry))
        look = wrongOutputLook();
    if (!entry.result->ran)
        return {{name, look.title}, look.icon, look.tone};
    return {{name, look.title, describe(entry.result->wall), describe(entry.result->peakMemory)},
            look.icon,
            look.tone};
}

} // namespace

CasesPane::CasesPane()
    : m_table(named(
          new RowView(
              {tr("Case"), tr("Verdict"), tr("Time"), tr("Memory")}, {0, 12, 7, 9},
              tr("A case is an input, with the output to expect and code to append. Press + to add one.")),
          "cases", tr("Cases"))),
      m_tally(named(new PlainLabel, "caseTally", {})),
      m_edit(makeAction(this, "editCase", tr("Edit case"), "edit", {Qt::Key_F2}, [this] { editSelected(); })),
      m_remove(makeAction(this, "removeCase", tr("Remove case"), "remove", {QKeySequence::Delete},
                          [this] { removeSelected(); }))
{
    for (QAction* action : {m_edit, m_remove}) {
        action->setShortcutContext(Qt::WidgetShortcut);
        m_table->addAction(action);
    }
    m_tools = inRow({buttonFor(m_edit, Qt::ToolButtonIconOnly), buttonFor(m_remove, Qt::ToolButtonIconOnly),
                     nullptr, m_tally},
                    2);
    m_tools->layout()->setSpacing(0);
    m_tally->setIndent(6);
    fillWith(this, {m_table, m_tools});
    setFocusProxy(m_table);

    const auto select = [this] {
        refresh();
        if (selected() != nullptr && selected()->result && !isRunning())
            emit resultSelected();
    };
    connect(m_table, &RowView::currentRowChanged, this, select);
    connect(m_table, &RowView::chosen, this, select);
    connect(m_table, &RowView::doubleClicked, m_edit, &QAction::trigger);
    connect(&m_job, &BackgroundJob::busyChanged, this, [this](bool busy) {
        if (!busy)
            finishRun();
        refresh();
        emit runningChanged();
    });
    refresh();
}

void CasesPane::addTools(const QList<QAction*>& actions)
{
    auto* row = qobject_cast<QBoxLayout*>(m_tools->layout());
    // The first, which adds a case, stands before Edit and Remove.
    for (int i = 0; i < actions.size(); ++i)
        row->insertWidget(i == 0 ? 0 : i + 2, buttonFor(actions[i], Qt::ToolButtonIconOnly));
}

QList<ReviewCase> CasesPane::cases() const
{
    QList<ReviewCase> cases;
    for (const Entry& entry : m_entries)
        cases += entry.reviewCase;
    return cases;
}

void CasesPane::setCases(const QList<ReviewCase>& cases)
{
    m_entries.clear();
    for (const ReviewCase& each : cases)
        m_entries += {each};
    refresh();
    emit edited();
}

void CasesPane::add(const QString& input)
{
    editCase(this, {tr("Case %1").arg(m_entries.size() + 1), input}, [this](const ReviewCase& added) {
        m_entries += {added};
        refresh();
        m_table->selectRow(static_cast<int>(m_entries.size()) - 1);
        emit edited();
    });
}

void CasesPane::editSelected()
{
    editCase(this, selected()->reviewCase, [this, row = m_table->currentRow()](const ReviewCase& changed) {
        if (changed != m_entries.at(row).reviewCase)
            m_entries[row] = {changed};
        refresh();
        emit edited();
    });
}

void CasesPane::removeSelected()
{
    const int row = m_table->currentRow();
    if (!confirm(this, tr("Remove \"%1\"?").arg(inertLine(m_entries.at(row).reviewCase.name)), tr("Remove")))
        return;
    m_entries.removeAt(row);
    refresh();
    emit edited();
}

RunRequest CasesPane::requestFor(RunRequest program, const ReviewCase& reviewCase)
{
    if (!reviewCase.appended.isEmpty())
        program.code = withAppended(decodeUtf8(program.code), reviewCase).toUtf8();
    program.input = reviewCase.input.toUtf8();
    program.expected = reviewCase.expected;
    return program;
}

QList<Trial> CasesPane::trials(const RunRequest& program) const
{
    QList<Trial> trials;
    for (const auto& [each, result] : m_entries)
        trials +=
            {each.name, requestFor(program, each), result ? std::optional(result->verdict) : std::nullopt};
    return trials;
}

void CasesPane::runAll(const RunRequest& program)
{
    for (Entry& entry : m_entries)
        entry.result.reset();
    m_job.start([this, all = trials(program), policy = program.policy](const StopFlag& stop) {
        runTrials(all, policy, stop, [&](qsizetype index, const Result& result) {
            m_job.post([this, index, result, request = all[index].request] {
                m_entries[index].result = result;
                m_table->rows().setRow(static_cast<int>(index), rowOf(m_entries.at(index)));
                emit ran(request, result);
            });
        });
    });
}

void CasesPane::finishRun()
{
    const auto failed =
        std::find_if(m_entries.cbegin(), m_entries.cend(), [](auto& e) { return e.result && !hasPassed(e); });
    m_table->selectRow(failed == m_entries.cend() ? 0 : static_cast<int>(failed - m_entries.cbegin()));
    emit resultSelected();
}

const CasesPane::Entry* CasesPane::selected() const
{
    const int row = m_table->currentRow();
    return row >= 0 && row < m_entries.size() ? &m_entries[row] : nullptr;
}

std::optional<Usage> CasesPane::usage() const
{
    std::optional<Usage> usage;
    for (const Entry& entry : m_entries) {
        if (entry.result && entry.result->ran)
            (usage ? *usage : usage.emplace()).add(*entry.result);
    }
    return usage;
}

void CasesPane::refresh()
{
    QList<Row> rows;
    qsizetype passed = 0;
    bool anyResult = false;
    for (const Entry& entry : std::as_const(m_entries)) {
        rows += rowOf(entry);
        passed += rows.constLast().tone == Tone::Good ? 1 : 0;
        anyResult |= entry.result.has_value();
    }
    m_table->rows().setRows(rows);
    if (isRunning())
        m_tally->display(tr("Running…"), Tone::Muted);
    else
        m_tally->display(anyResult ? tr("%1 of %2 passed").arg(passed).arg(rows.size()) : QString(),
                         passed == rows.size() ? Tone::Good : Tone::Bad);
    m_edit->setEnabled(selected() != nullptr && !isRunning());
    m_remove->setEnabled(m_edit->isEnabled());
}

} // namespace arifos
