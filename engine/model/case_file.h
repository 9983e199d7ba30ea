#pragma once

#include "engine/model/request.h"

namespace arifos {

/// One line of batch input, which is also one line of a case file.
struct BatchLine {
    /// Any JSON value. As text, it is also the case's name.
    QJsonValue id;
    RunRequest request;
    /// About a key that was passed over, and may have been meant to count.
    QList<Phrase> warnings = {};
    /// More cases, as they were given. Only a review reads them.
    QJsonValue cases = {};
};

Expected<BatchLine> parseBatchLine(const QByteArray& line, bool needsCode = true);

/// A list of objects with the keys of such a line, without the program.
Expected<QList<Case>> casesInList(const QJsonValue& list);

/// A program's cases, as they are saved.
struct CaseFile {
    Program program;
    QList<Case> cases;
    /// The first of its lines' warnings.
    Phrase warning = {};

    /// As batch input.
    [[nodiscard]] QByteArray toText() const;
    /// Reads any batch input, also without "code". Where its lines share no program, each line's code becomes
    /// its appended lines.
    static Expected<CaseFile> fromText(const QString& text);
    static Expected<CaseFile> read(const QString& path);
};

} // namespace arifos
