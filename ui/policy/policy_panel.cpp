#include "ui/policy/policy_panel.h"

#include "engine/base/text.h"
#include "engine/explain/command_text.h"
#include "engine/policy/policy_keys.h"
#include "engine/prompt/prompt.h"
#include "ui/common/widgets.h"
#include "ui/console/toned_text.h"
#include "ui/policy/policy_form.h"
#include "ui/policy/policy_state.h"
#include "ui/policy/read_back_view.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

namespace arifos {
namespace {

/// Fills `view` anew and keeps its place, so that an edited flag can be watched as it changes.
void rewrite(TonedText& view, const std::function<void()>& fill)
{
    const int place = view.verticalScrollBar()->value();
    view.clear();
    // Laid out once, and not after each line.
    QTextCursor cursor(view.document());
    cursor.beginEditBlock();
    fill();
    cursor.endEditBlock();
    view.verticalScrollBar()->setValue(place);
}

} // namespace

PolicyPanel::PolicyPanel(PolicyState& state, const QList<QAction*>& tools)
    : m_state(state), m_summary(named(new PlainLabel, "policySummary", {})),
      m_tune(makeAction(this, "tunePolicy", tr("Tune"), "down", {}, [] {})), m_form(new PolicyForm(state)),
      m_problem(new Banner("policyProblem")), m_agreement(named(new PlainLabel, "agreement", {})),
      m_checks(named(new ReadBackView, "checks", tr("Read-back"))),
      m_command(named(new TonedText, "command", tr("Command"))),
      m_prompt(named(new TonedText, "prompt", tr("Prompt")))
{
    setDocumentMode(true);
    m_tune->setCheckable(true);
    m_tune->setToolTip(tr("Edit the policy (Alt+9)"));
    QList<QWidget*> buttons{nullptr};
    for (QAction* tool : tools)
        buttons += buttonFor(tool);
    QWidget* tuning = inColumn({m_form, inRow(buttons, 2)});
    tuning->hide();
    connect(m_tune, &QAction::toggled, this, [this, tuning](bool isTuned) {
        tuning->setVisible(isTuned);
        m_tune->setIcon(iconOf(isTuned ? "up" : "down"));
    });
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_summary->setContentsMargins(4, 0, 0, 0);
    QWidget* summary = inRow({m_summary, buttonFor(m_tune)});
    qobject_cast<QBoxLayout*>(summary->layout())->setStretch(0, 1);

    m_agreement->setWordWrap(true);
    // With every key shown, the form is higher than a small screen.
    auto* page = new QScrollArea;
    page->setFrameShape(QFrame::NoFrame);
    page->setFocusPolicy(Qt::NoFocus);
    page->setWidgetResizable(true);
    page->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    page->setWidget(inColumn({summary, m_problem, tuning, inRow({m_agreement}, 8), m_checks}));
    addTab(page, tr("Policy"));
    addTab(withCopyButton(m_command, tr("Copy as text"),
                          [this] { return m_plan ? describeCommand(*m_plan) : QString(); }),
           tr("Command"));
    addTab(withCopyButton(m_prompt, tr("Copy prompt"), [this] { return m_prompt->toPlainText(); }),
           tr("Prompt"));
    QFont smaller = codeFont();
    smaller.setPointSizeF(smaller.pointSizeF() - 1);
    m_command->setFont(smaller);
    m_prompt->setFont(font());

    connect(&state, &PolicyState::changed, this, &PolicyPanel::replan);
    connect(m_form, &PolicyForm::errorChanged, this, &PolicyPanel::replan);
    replan();
}

QWidget* PolicyPanel::withCopyButton(TonedText* view, const QString& label,
                                     const std::function<QString()>& text)
{
    const auto copy = [text] { QApplication::clipboard()->setText(text()); };
    return inColumn(
        {view,
         inRow({nullptr, buttonFor(makeAction(this, view->objectName() + "Copy", label, "copy", {}, copy))},
               2)});
}

void PolicyPanel::follow(const Language& language, const std::optional<Policy>& oneOff,
                         const Admission& admission, bool isCurrent, const std::optional<Usage>& usage)
{
    const bool hasAged = std::exchange(m_isCurrent, isCurrent) != isCurrent;
    const Admission before = std::exchange(m_admission, admission);
    const bool isNew = before.command != admission.command;
    m_form->showHeadroom(usage);
    // What the run was really given goes before what was planned a while ago.
    const bool outdated = isNew && !admission.command.isEmpty() && admission.command != command();
    const bool otherPolicy = std::exchange(m_oneOff, oneOff) != oneOff;
    if (std::exchange(m_language, &language) != &language || otherPolicy || outdated) {
        m_form->setLanguage(language);
        replan();
    } else if (isNew || hasAged || before.checks != admission.checks) {
        showChecks();
    }
}

void PolicyPanel::focusForm()
{
    setCurrentIndex(0);
    // Pressed again, its key folds the form.
    m_tune->setChecked(!m_form->isAncestorOf(QApplication::focusWidget()));
    if (m_tune->isChecked())
        m_form->findChild<QLineEdit*>()->setFocus(Qt::ShortcutFocusReason);
}

void PolicyPanel::focusReadBack()
{
    setCurrentIndex(0);
    m_checks->setFocus();
    m_checks->expandAll();
}

void PolicyPanel::replan()
{
    const auto plan = planJail(m_oneOff.value_or(m_state.policy()), *m_language);
    m_plan = plan ? std::optional(*plan) : std::nullopt;
    const QString problem =
        m_form->error().isEmpty() && !plan ? plan.error().message.local() : m_form->error();
    if (problem.isEmpty())
        m_problem->hide();
    else
        m_problem->announce("error", Tone::Bad, problem);
    m_state.setProblem(problem);
    m_tune->setChecked(m_tune->isChecked() || !problem.isEmpty());
    const Policy& policy = m_oneOff ? *m_oneOff : m_state.policy();
    m_summary->setText(tr("%1, %2 of memory, %3 in /tmp")
                           .arg(describe(policy.timeout), describe(policy.memory), describe(policy.tmpSize)));
    m_summary->setToolTip(plainTip(describeLeaning(policy)));

    showChecks();
    rewrite(*m_command, [this] { showCommand(); });
    rewrite(*m_prompt, [this] { m_prompt->write(m_plan ? systemPrompt(*m_plan) : QString()); });
}

void PolicyPanel::showChecks()
{
    const bool observed =
        m_plan && (m_isCurrent || m_admission.command == command()) && !m_admission.checks.isEmpty();
    QList<Check> checks = m_plan ? declaredState(*m_plan) : QList<Check>();
    if (observed)
        checks = m_admission.checks;
    const auto differing = std::count_if(checks.cbegin(), checks.cend(), std::not_fn(&Check::ok));
    m_checks->display(checks);
    if (!observed)
        m_agreement->display(tr("Not observed yet. The kernel is asked before each run."), Tone::Muted);
    else if (differing == 0)
        m_agreement->display(tr("The kernel confirmed all %1 rows before the run.").arg(checks.size()),
                             Tone::Good);
    else
        m_agreement->display(
            tr("%1 of %2 rows did not match, so nothing ran.").arg(differing).arg(checks.size()), Tone::Bad);
}

void PolicyPanel::showCommand()
{
    if (!m_plan)
        return;
    for (const QList<Flag>& stage : {m_plan->bwrap, m_plan->launcher, m_plan->interpreter}) {
        for (qsizetype i = 0; i < stage.size(); ++i) {
            m_command->write(inertLine(shellQuoted(stage[i].words), 4096) + '\n',
                             i == 0 ? Tone::Accent : Tone::Plain);
            if (i + 1 == stage.size() || stage[i + 1].purpose != stage[i].purpose)
                m_command->explain("# " + stage[i].purpose + '\n');
        }
        m_command->write("\n");
    }
    m_command->write(tr("System calls"), Tone::Accent);
    for (const FilterGroup& group : describeFilter(m_plan->policy.threads)) {
        m_command->write('\n' + group.title + '\n');
        m_command->write(group.text, Tone::Muted);
    }
}

} // namespace arifos
