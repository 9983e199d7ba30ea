#pragma once

#include <QList>
#include <QString>

namespace arifos::cli {

struct Option {
    QString name;
    /// What the help calls its value. Empty for a switch.
    QString value;
    QString help;
    /// Its value names a file to write.
    bool isOutput = false;
};

// Options that mean the same to several verbs.

/// --policy, --timeout and --memory.
QList<Option> policyOptions();
/// --source and --keep.
QList<Option> historyOptions();
Option languageOption();
Option jobsOption();
Option casesOption();
Option worldOption();
Option budgetOption();
Option noStdinOption();
Option receiptOption();
Option keyOption();
Option reportOption();
QList<Option> ciOptions();
Option jsonOption();

/// One line for each, for a help text.
QString helpLines(const QList<Option>& options);

} // namespace arifos::cli
