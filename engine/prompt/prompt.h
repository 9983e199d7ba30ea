#pragma once

#include "engine/jail/plan.h"

namespace arifos {

/// One thing that the prompt tells the model about the jail. The audit holds each against what it observes.
struct PromptLine {
    QString id;
    QString text;
};

// All three are filled in from the plan that also builds the jail.
QList<PromptLine> statementsOf(const JailPlan& plan);
QString systemPrompt(const JailPlan& plan);
QString skillFile(const JailPlan& plan);

/// A list as the prompt writes it.
QString promptList(const QStringList& items);

} // namespace arifos
