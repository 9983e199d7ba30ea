#pragma once

#include "engine/explore/value.h"

namespace arifos::explore {

/// Reads the literals of either language from any place in a text, also in a comment.
class LiteralReader {
public:
    LiteralReader(const QString& text, qsizetype at = 0);

    /// Nothing when no literal starts here. The position is then of no use.
    std::optional<Value> value();
    /// Moves past white space and `mark`, if that comes next.
    bool take(QStringView mark);
    /// Moves past "name =" or "name:", and returns the name. Empty when that does not come next.
    QString takeLabel();

private:
    void skipSpace();
    QString word();
    std::optional<Value> number();
    std::optional<Value> string();
    std::optional<Value> container(Value::Kind kind, QStringView closer);

    QStringView m_rest;
    int m_depth = 0;
};

/// The values of a text that is known to be literals with commas between them.
Values valuesIn(const QString& text);

} // namespace arifos::explore
