#pragma once

#include "app/cli/arguments.h"
#include "app/cli/terminal.h"

namespace arifos::cli {

/// All that there is to know of one verb. Its help is English in every locale.
struct Verb {
    QString name;
    /// As the help shows them: "FILE".
    QString operands;
    /// One line, for the list of verbs.
    QString summary;
    QList<Option> options;
    /// What its own help says after the options.
    QString details;
    /// Returns the exit status, or what is wrong with the call.
    Expected<int> (*act)(const Arguments&, Terminal&);
};

Verb reviewVerb();
Verb runVerb();
Verb checkVerb();
Verb testVerb();
Verb exploreVerb();
Verb mutateVerb();
Verb rehearseVerb();
Verb decideVerb();
Verb verifyVerb();
Verb rerunVerb();
Verb receiptVerb();
Verb batchVerb();
Verb mcpVerb();
Verb policyVerb();
Verb promptVerb();
Verb doctorVerb();
Verb auditVerb();
Verb historyVerb();

/// The first form. `words` are the arguments as bytes, because the code is taken verbatim. Of them, only
/// those in `known` count as options.
Expected<int> runCode(const QList<QByteArray>& words, const QList<Option>& known, const QStringList& verbs,
                      Terminal& terminal);

} // namespace arifos::cli
