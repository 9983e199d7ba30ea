#pragma once

#include "engine/base/diff.h"
#include "engine/run/request.h"

#include <QJsonObject>

namespace arifos {

/// One way to try the program under review.
struct ReviewCase {
    QString name;
    QString input = {};
    std::optional<QString> expected = {};
    /// Lines that run after the program, such as a call to the function that it defines.
    QString appended = {};

    friend bool operator==(const ReviewCase&, const ReviewCase&) = default;
};

QString withAppended(const QString& program, const ReviewCase& reviewCase);
/// From the expected output to the actual one; empty when they match or nothing is expected.
QList<DiffLine> outputDiff(const ReviewCase& reviewCase, const Result& result);

using CaseResults = QList<std::pair<ReviewCase, Result>>;

struct CaseSet {
    QString program;
    const Language* language = &python();
    QList<ReviewCase> cases;
};

/// As batch input. Each line's "append" key lets the program be told from the appended lines again.
QByteArray toBatchInput(const CaseSet& set);
/// Reads any batch input. Where its lines share no program, each line's code becomes its appended lines.
Expected<CaseSet> fromBatchInput(const QString& text);

} // namespace arifos
