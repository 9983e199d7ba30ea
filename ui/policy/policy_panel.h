#pragma once

#include "engine/tuning/tuning.h"

#include <QTabWidget>

namespace arifos {

class Banner;
class PlainLabel;
class PolicyForm;
class PolicyState;
class ReadBackView;
class TonedText;

/// Policy, Command and Prompt. All three are drawn from the plan that builds the jail.
class PolicyPanel : public QTabWidget {
    Q_OBJECT

public:
    /// `tools` become buttons under the form.
    PolicyPanel(PolicyState& state, const QList<QAction*>& tools);

    /// What is in view: the language, the jail that the last run entered, and what that run used.
    void follow(const Language& language, const std::optional<Policy>& oneOff, const Admission& admission,
                bool isCurrent, const std::optional<Usage>& usage);
    /// The argument vector on the Command tab.
    [[nodiscard]] QStringList command() const { return m_plan ? m_plan->command() : QStringList(); }
    void focusForm();
    void focusReadBack();

private:
    QWidget* withCopyButton(TonedText* view, const QString& label, const std::function<QString()>& text);
    void replan();
    void showChecks();
    void showCommand();

    PolicyState& m_state;
    const Language* m_language = &python();
    std::optional<Policy> m_oneOff;
    std::optional<JailPlan> m_plan;
    Admission m_admission;
    /// Its run counts, even if it had more than the plan shows: room for tests, or a world.
    bool m_isCurrent = false;

    PlainLabel* m_summary;
    /// Unfolds the form.
    QAction* m_tune;
    PolicyForm* m_form;
    Banner* m_problem;
    PlainLabel* m_agreement;
    ReadBackView* m_checks;
    TonedText* m_command;
    TonedText* m_prompt;
};

} // namespace arifos
