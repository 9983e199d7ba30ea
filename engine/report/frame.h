#pragma once

#include "engine/report/html.h"
#include "engine/report/report.h"

// What all reports share: a first page that stands alone, and the last words.

namespace arifos {

struct FirstPage {
    QString title;
    html::Html result;
    /// What, when and by whom.
    html::Rows facts;
    Policy policy;
    QStringList interpreters;
    Expected<QJsonObject> receipt;
    /// What the receipt vouches for, in a sentence, and the command that checks it.
    QString receiptIsOf;
    QString command;
    html::Html summary = "";
};

Report framed(const FirstPage& first, const QList<html::Html>& details);
/// The read-back before that run, and its command.
html::Html evidenceOf(const RunRecord& run);
/// "2026-03-01 14:05:09 UTC".
QString inUtc(const QDateTime& time);

} // namespace arifos
