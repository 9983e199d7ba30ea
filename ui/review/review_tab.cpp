#include "ui/review/review_tab.h"

#include "engine/base/text.h"
#include "engine/run/batch_case.h"
#include "ui/common/widgets.h"
#include "ui/console/result_panes.h"
#include "ui/editor/code_editor.h"
#include "ui/editor/find_bar.h"
#include "ui/gauges/gauge_strip.h"
#include "ui/policy/policy_state.h"
#include "ui/review/input_pane.h"
#include "ui/review/live_check.h"
#include "ui/review/program_source.h"
#include "ui/review/verdict_bar.h"

#include <QCoreApplication>
#include <QSplitter>

namespace arifos {

ReviewTab::ReviewTab(PolicyState& policy, const TabTools& tools)
    : m_policy(policy), m_editor(named(new CodeEditor, "editor", tr("Program"))),
      m_findBar(new FindBar(*m_editor)), m_input(new InputPane), m_cases(new CasesPane),
      m_inputs(new QTabWidget), m_results(new ResultPanes), m_gauges(new GaugeStrip),
      m_verdict(new VerdictBar(tools.decisions))
{
    m_cases->addTools(tools.cases);
    layOut();
    m_check = new LiveCheck([this] { return m_source->request(); }, this);
    connectRunner();
    connectEditing();
    followPolicy();
}

ReviewTab::~ReviewTab()
{
    // Its background work refers to the editor, which would otherwise go first.
    delete m_source;
}

void ReviewTab::layOut()
{
    auto* notice = new Banner("notice");
    m_source = new ProgramSource(*m_editor, *notice, m_policy, this);
    m_inputs->setDocumentMode(true);
    m_inputs->addTab(m_input, tr("Input"));
    m_inputs->addTab(m_cases, tr("Cases"));

    QSplitter* panes = rememberedSplitter("panes", Qt::Horizontal, {m_inputs, m_results}, {2, 3});
    fillWith(this, {rememberedSplitter("editorAndPanes", Qt::Vertical,
                                       {inColumn({notice, m_editor, m_findBar}), panes}, {3, 2}),
                    m_gauges, m_verdict});
    setFocusProxy(m_editor);
}

void ReviewTab::connectRunner()
{
    connect(&m_runner, &Runner::output, this, m_hold.passing(m_results, &ResultPanes::addOutput));
    connect(&m_runner, &Runner::activityChanged, this, m_hold.passing(m_results, &ResultPanes::showActivity));
    connect(&m_runner, &Runner::sampled, this, m_hold.passing(m_gauges, &GaugeStrip::addSample));
    connect(&m_runner, &Runner::admitted, this, m_hold.passing(this, &ReviewTab::admit));
    connect(&m_hold, &BriefHold::outlasted, this, [this] { showRunning(tr("Running. Esc stops it.")); });
    connect(&m_runner, &Runner::prepared, this, [this](const std::optional<HostProblem>& problem) {
        // The panel explains a policy that cannot be planned.
        m_hostProblem = problem && problem->id != HostProblem::kPolicy ? problem : std::nullopt;
        emit stateChanged();
    });
    connect(&m_runner, &Runner::finished, this, [this](const Result& result) {
        m_hold.release();
        m_input->endRun();
        m_results->finishRun(result);
        present({m_running, result, {}});
        emit ran(m_running, result);
    });
    connect(m_cases, &CasesPane::resultSelected, this, &ReviewTab::showSelectedCase);
    connect(m_cases, &CasesPane::runningChanged, this, &ReviewTab::stateChanged);
    connect(m_cases, &CasesPane::ran, this, &ReviewTab::ran);
}

void ReviewTab::connectEditing()
{
    connect(m_editor, &CodeEditor::textChanged, this, [this] {
        m_check->schedule();
        m_verdict->showNote({}, Tone::Plain);
        refreshStaleness();
        emit edited();
    });
    connect(m_check, &LiveCheck::found, this, [this](const QList<Finding>& findings) {
        m_editor->showFindings(findings);
        m_results->showFindings(findings, m_source->request().repairs);
    });
    connect(m_results, &ResultPanes::placeChosen, m_editor, &CodeEditor::goTo);
    connect(m_source, &ProgramSource::revised, this, [this](const QString& previous) {
        // The comment was about the previous answer.
        if (m_shown && !m_shown->decision.isEmpty())
            m_verdict->restore(m_verdict->source(), {});
        const auto changes =
            diffLines(comparableLines(previous), comparableLines(decodeUtf8(m_editor->code())));
        if (!previous.trimmed().isEmpty())
            m_results->showDiff(changes.isEmpty() ? tr("This answer is the same as the previous one.")
                                                  : tr("- previous answer, + this one"),
                                changes);
    });
    connect(m_source, &ProgramSource::changed, this, &ReviewTab::stateChanged);
    connect(m_source, &ProgramSource::changed, this, &ReviewTab::edited);
    connect(m_input, &InputPane::edited, this, &ReviewTab::edited);
    connect(m_verdict, &VerdictBar::edited, this, &ReviewTab::edited);
    connect(m_cases, &CasesPane::edited, this, [this] {
        const qsizetype count = m_cases->cases().size();
        m_inputs->setTabText(1, count == 0 ? tr("Cases") : tr("Cases (%1)").arg(count));
        emit edited();
        emit stateChanged();
    });

    connect(m_verdict, &VerdictBar::remedyChosen, this,
            [this](const Policy& policy) { m_policy.set(policy); });
    connect(&m_policy, &PolicyState::changed, this, &ReviewTab::followPolicy);
    connect(m_editor, &CodeEditor::languageChanged, this, &ReviewTab::followPolicy);
    connect(m_editor, &CodeEditor::languageChanged, this, &ReviewTab::edited);
}

void ReviewTab::raiseInput(QWidget& pane)
{
    m_inputs->setCurrentWidget(&pane);
}

void ReviewTab::setInFront(bool inFront)
{
    m_inFront = inFront;
    if (inFront)
        followPolicy();
    else
        m_runner.stopPreparing();
}

void ReviewTab::followPolicy()
{
    if (m_inFront) {
        m_runner.keepPrepared(m_policy.policy(), m_editor->language());
        m_check->schedule();
    }
    if (!m_shown && !isRunning())
        m_gauges->begin(m_policy.policy());
    refreshStaleness();
}

void ReviewTab::clearPanes(const RunRequest& request)
{
    m_results->beginRun(*request.language);
    m_gauges->begin(request.policy);
}

void ReviewTab::showRunning(const QString& text)
{
    m_shown.reset();
    m_admission = {};
    m_verdict->showRunning(text);
    emit stateChanged();
}

void ReviewTab::admit(const Admission& admission)
{
    m_admission = admission;
    // A run that is already over is about to be presented.
    if (isRunning())
        emit stateChanged();
}

void ReviewTab::run()
{
    if (isRunning())
        return;
    m_running = m_started = m_source->request();
    if (!succeeded(this, m_input->feed(m_running)))
        return;
    if (m_running.inputFd >= 0)
        raiseInput(*m_input);
    m_runner.start(m_running);
    m_hold.begin();
    m_hold.pass([this] { clearPanes(m_running); });
    emit stateChanged();
}

void ReviewTab::runCases()
{
    m_casesStarted = m_source->request();
    raiseInput(*m_cases);
    m_cases->runAll(m_casesStarted);
    clearPanes(m_casesStarted);
    showRunning(tr("Running the cases. Esc stops them."));
}

void ReviewTab::stop()
{
    m_runner.stop();
    m_cases->stop();
}

void ReviewTab::stopAndWait()
{
    stop();
    while (isRunning())
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents | QEventLoop::WaitForMoreEvents);
}

void ReviewTab::showSelectedCase()
{
    const CasesPane::Entry* entry = m_cases->selected();
    if (m_runner.isBusy())
        return;
    if (entry == nullptr || !entry->result)
        return m_verdict->showIdle();
    const Result& result = *entry->result;
    m_results->showResult(result);
    if (const auto differences = outputDiff(entry->reviewCase, result); result.verdict == Verdict::Ok)
        m_results->showDiff(differences.isEmpty() ? QString() : tr("- expected output, + actual output"),
                            differences);
    m_gauges->begin(result.policy);
    present({CasesPane::requestFor(m_casesStarted, entry->reviewCase), result, entry->reviewCase});
}

void ReviewTab::present(const Shown& shown)
{
    const Result& result = shown.result;
    const auto& tried = shown.tried;
    m_shown = shown;
    m_verdict->showNote({}, Tone::Plain);
    m_admission = {result.command, result.checks};
    m_gauges->finish(result);
    m_verdict->showResult(result, tried ? inertLine(tried->name, 40) + ": " : QString(),
                          result.verdict == Verdict::Ok && tried && !passes(result, tried->expected));
    refreshStaleness();
}

QString ReviewTab::staleness() const
{
    if (!m_shown)
        return {};
    const RunRequest& then = m_shown->tried ? m_casesStarted : m_started;
    if (m_editor->length() != then.code.size() || m_editor->code() != then.code ||
        &m_editor->language() != then.language)
        return tr("Stale: the code has changed");
    // Saving a policy under a name changes nothing about the jail.
    Policy now = m_policy.policy();
    now.name = then.policy.name;
    return now == then.policy ? QString() : tr("Stale: the policy has changed");
}

void ReviewTab::refreshStaleness()
{
    const QString reason = staleness();
    m_verdict->setStale(reason);
    m_verdict->offer(m_shown && reason.isEmpty() ? remedyFor(m_shown->result, m_policy.policy())
                                                 : std::nullopt);
    emit stateChanged();
}

std::optional<Policy> ReviewTab::oneOffPolicy() const
{
    const bool inView = m_runner.isBusy() || (m_shown && !m_shown->tried);
    if (inView && m_running.policy != m_started.policy && m_started.policy == m_policy.policy())
        return m_running.policy;
    return std::nullopt;
}

void ReviewTab::noteDecision(bool accepted)
{
    const QString word = accepted ? tr("Accepted") : tr("Rejected");
    m_verdict->showNote(word, accepted ? Tone::Good : Tone::Bad);
    if (m_shown)
        m_shown->decision = m_verdict->comment().isEmpty() ? word : word + ": " + m_verdict->comment();
}

std::optional<Review> ReviewTab::review() const
{
    if (!m_shown)
        return std::nullopt;
    Review review{m_source->title(), m_shown->request, m_shown->result, m_verdict->source(),
                  m_shown->decision};
    for (const auto& [each, result] : m_cases->entries()) {
        // Results of an earlier text do not belong in this report.
        if (result && (m_shown->tried ||
                       (m_casesStarted.code == m_started.code && m_casesStarted.policy == m_started.policy)))
            review.cases += {each, *result};
    }
    return review;
}

std::optional<Usage> ReviewTab::usage() const
{
    if (m_shown && m_shown->tried)
        return m_cases->usage();
    if (!m_shown || !m_shown->result.ran)
        return std::nullopt;
    Usage usage;
    usage.add(m_shown->result);
    return usage;
}

Expected<QList<Trial>> ReviewTab::trials() const
{
    RunRequest request = m_source->request();
    if (const QList<Trial> all = m_cases->trials(request); !all.isEmpty())
        return all;
    return m_input->bytes().map([&](const QByteArray& input) {
        request.input = input;
        return QList<Trial>{
            {m_source->title(), request, m_shown ? std::optional(m_shown->result.verdict) : std::nullopt}};
    });
}

QJsonObject ReviewTab::snapshot() const
{
    return {{"program", m_source->snapshot()},
            {"input", m_input->text()},
            {"input_file", m_input->file()},
            {"cases", QString::fromUtf8(toBatchInput({{}, &python(), m_cases->cases()}))},
            {"source", m_verdict->source()},
            {"comment", m_verdict->comment()}};
}

void ReviewTab::restore(const QJsonObject& snapshot)
{
    m_source->restore(snapshot["program"].toObject());
    m_input->setText(snapshot["input"].toString());
    m_input->setFile(snapshot["input_file"].toString());
    m_cases->setCases(fromBatchInput(snapshot["cases"].toString()).value_or(CaseSet()).cases);
    m_verdict->restore(snapshot["source"].toString(), snapshot["comment"].toString());
}

} // namespace arifos
