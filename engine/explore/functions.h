#pragma once

#include "engine/model/program.h"

namespace arifos::explore {

struct Parameter {
    QString name;
    /// As written. Either may be empty.
    QString type = {};
    QString preset = {};
    /// A literal of its TypeScript type. Empty where that says too little.
    QString declared = {};
};

/// Something that a line after the program can call with arguments.
struct Function {
    QString name;
    /// What stands before the brackets of a call: "median", "Solution().add".
    QString callee;
    QList<Parameter> parameters = {};
    /// Its definition, with the comment above it.
    QString text = {};
};

/// By the text alone. It leaves out tests, private names, and what takes nothing, a function or stdin.
QList<Function> functionsIn(const Program& program);

/// Whether two names differ only as `two_words` and `twoWords` do.
bool isSameName(const QString& one, const QString& other);

} // namespace arifos::explore
