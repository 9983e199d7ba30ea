#include "ui/review/editor_marks.h"

#include "engine/base/text.h"
#include "engine/report/trace_text.h"
#include "engine/review/values.h"
#include "ui/editor/code_editor.h"
#include "ui/workspace/program_source.h"

namespace arifos {
namespace {

constexpr int kLongestLine = 1 << 24;

} // namespace

EditorMarks::EditorMarks(const ReviewSession& session, ProgramSource& source, CodeEditor& editor)
    : m_session(session), m_source(source), m_editor(editor)
{
    connect(&session, &ReviewSession::changed, this, &EditorMarks::refresh);
    connect(&source, &ProgramSource::fileShown, this, [this] {
        const Project* project = m_session.review().program().project();
        const ChangedFile* file = project != nullptr ? project->find(m_source.shownFile()) : nullptr;
        m_editor.showChange(project == nullptr ? std::nullopt
                                               : std::optional(file != nullptr ? *file : ChangedFile()));
        showFindings();
        if (file != nullptr && !file->hunks.isEmpty())
            m_editor.goTo(file->hunks.first().newStart + 1);
        refresh();
    });
}

void EditorMarks::showCheck(const QList<Finding>& findings, const QList<Effect>& effects)
{
    m_findings = findings;
    m_effects = effects;
    m_checked = m_session.review().program();
    showFindings();
    refresh();
}

void EditorMarks::showFindings()
{
    QList<Finding> findings =
        m_checked.runsLike(m_session.review().program()) ? m_findings : QList<Finding>();
    findings.removeIf([this](const Finding& each) { return !m_source.shows(each.file); });
    m_editor.showFindings(findings);
}

void EditorMarks::showValuesOf(const SharedRecord& judged)
{
    m_judged = judged;
    refresh();
}

void EditorMarks::refresh()
{
    const Review& review = m_session.review();
    const TraceSummary& traces = m_session.assessment().traces;
    const bool isCurrent = m_judged && m_judged->request.program.runsLike(review.program());
    if (const SharedRecord traced = isCurrent ? review.traceOf(m_judged) : nullptr;
        std::exchange(m_traced, traced) != traced)
        m_step = -1;

    QMap<int, LineMark> marks;
    const auto note = [&](const Place& place, const QString& text, Tone tone) {
        if (!m_source.shows(place.file) || marks[place.line].note.contains(text))
            return;
        LineMark& mark = marks[place.line];
        mark.note += (mark.note.isEmpty() ? "" : " · ") + text;
        mark.tone = std::max(mark.tone, tone);
    };
    for (const Place& place : traces.coverage.statements) {
        if (m_source.shows(place.file))
            marks[place.line].coverage = traces.coverage.executed.contains(place)
                                             ? LineMark::Coverage::Ran
                                             : LineMark::Coverage::Missed;
    }
    for (const Part& part : traces.coverage.missedParts()) {
        note(part.place, tr("part never ran"), Tone::Warning);
        for (int line = part.place.line; line <= part.endLine && m_source.shows(part.place.file); ++line)
            marks[line].missedParts.emplaceBack(line == part.place.line ? part.column : 1,
                                                line == part.endLine ? part.endColumn : kLongestLine);
    }
    for (const Caught& caught : traces.caught)
        note(caught.place, describe(caught), Tone::Warning);
    const auto rehearsal = review.currentRehearsal();
    for (const Hazard& hazard : rehearsal ? rehearsal->found : QList<Hazard>())
        note(hazard.place, nameOf(hazard.kind), Tone::Warning);
    for (const Reason& reason : m_session.assessment().reasons) {
        if (reason.place.line > 0 && (m_source.isChange() || reason.kind == Reason::Kind::TypeError) &&
            reason.kind != Reason::Kind::NotCovered && reason.kind != Reason::Kind::EffectNotReached)
            note(reason.place, inertLine(reason.message.local(), 200),
                 reason.colour() == Colour::Red ? Tone::Bad : Tone::Warning);
    }
    if (m_traced) {
        const QString file =
            review.program().modules().isEmpty() ? m_traced->request.program.entry() : m_source.shownFile();
        const QMap<int, QString> values = valuesAround(m_traced->trace.steps, m_step, file);
        for (auto value = values.begin(); value != values.end(); ++value) {
            const Place place{file, value.key()};
            note(place, *value,
                 m_step >= 0 && m_traced->trace.steps[m_step].place == place ? Tone::Accent : Tone::Muted);
        }
    }
    for (const Effect& effect : m_checked.runsLike(review.program()) ? m_effects : traces.effects)
        note(effect.place, tr("can %1").arg(abilityOf(effect.kind).local()),
             effect.isReached(traces.coverage).value_or(true) ? Tone::Muted : Tone::Warning);
    m_editor.showMarks(marks);
}

Place EditorMarks::caret() const
{
    return {m_source.shownFile(), m_editor.caretLine()};
}

void EditorMarks::goTo(const Place& place, int column)
{
    m_source.showFile(place.file);
    m_editor.goTo(place.line, column);
}

void EditorMarks::goToChange(int direction)
{
    QList<Place> places;
    for (const ChangedFile& file : m_session.review().program().project()->files) {
        for (const Hunk& hunk : file.hunks.isEmpty() ? QList<Hunk>(1) : file.hunks)
            places += {file.path, std::max(hunk.newStart + (hunk.newCount > 0 ? 1 : 0), 1)};
    }
    const qsizetype next =
        direction > 0 ? std::upper_bound(places.cbegin(), places.cend(), caret()) - places.cbegin()
                      : std::lower_bound(places.cbegin(), places.cend(), caret()) - places.cbegin() - 1;
    if (!places.isEmpty())
        goTo(places.at((next + places.size()) % places.size()));
}

void EditorMarks::goToNextMissed()
{
    if (const auto place = nextMissed(m_session.assessment().traces.coverage, caret()))
        goTo(*place);
}

void EditorMarks::goToNextEffect()
{
    const TraceSummary& traces = m_session.assessment().traces;
    QList<Place> places;
    for (const Effect& effect : traces.unreachedEffects() + traces.effects) {
        if (!places.contains(effect.place))
            places += effect.place;
    }
    if (!places.isEmpty())
        goTo(places.at((places.indexOf(caret()) + 1) % places.size()));
}

void EditorMarks::step(int direction)
{
    if (m_traced)
        m_step = stepFrom(m_traced->trace.steps, m_step, caret(), direction);
    refresh();
}

} // namespace arifos
