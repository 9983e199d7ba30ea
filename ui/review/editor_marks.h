#pragma once

#include "engine/running/session.h"

namespace arifos {

class CodeEditor;
class ProgramSource;

/// Draws what is known of the file in the editor: findings, coverage, effects and values.
class EditorMarks : public QObject {
    Q_OBJECT

public:
    EditorMarks(const ReviewSession& session, ProgramSource& source, CodeEditor& editor);

    /// What the check says of the text as it now stands.
    void showCheck(const QList<Finding>& findings, const QList<Effect>& effects);
    /// The run whose values are shown, for as long as it is current. It may be null.
    void showValuesOf(const SharedRecord& judged);

    void goTo(const Place& place, int column = 1);
    /// The next one of a change, or with -1 the one before, in whatever file.
    void goToChange(int direction);
    void goToNextMissed();
    /// To the next effect, and first to those that never ran.
    void goToNextEffect();
    /// To the next or the previous pass of the caret's line.
    void step(int direction);
    [[nodiscard]] bool hasValues() const { return m_traced && !m_traced->trace.steps.isEmpty(); }

private:
    [[nodiscard]] Place caret() const;
    void showFindings();
    void refresh();

    const ReviewSession& m_session;
    ProgramSource& m_source;
    CodeEditor& m_editor;
    QList<Finding> m_findings;
    /// The check's effects, and the program that they are of.
    QList<Effect> m_effects;
    Program m_checked;
    SharedRecord m_judged;
    SharedRecord m_traced;
    /// One of its steps, or -1.
    qsizetype m_step = -1;
};

} // namespace arifos
