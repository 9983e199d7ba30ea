#pragma once

#include "engine/base/text.h"

namespace arifos {

/// A line from the guest: a word, then fields, separated by tabs. Once it runs, the program can write any.
class GuestLine {
public:
    explicit GuestLine(const QByteArray& line) : m_fields(line.split('\t')) {}

    [[nodiscard]] bool is(const char* word) const { return m_fields.first() == word; }
    [[nodiscard]] qsizetype size() const { return m_fields.size(); }
    [[nodiscard]] int number(qsizetype at, int least = 0) const
    {
        return std::max(m_fields.value(at).toInt(), least);
    }
    /// Inert.
    [[nodiscard]] QString text(qsizetype at, qsizetype longest) const
    {
        return inertLine(decodeUtf8(m_fields.value(at)), longest);
    }

private:
    QList<QByteArray> m_fields;
};

} // namespace arifos
