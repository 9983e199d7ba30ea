#pragma once

#include <QList>
#include <QString>

#include <vector>

class QJsonValue;

namespace arifos {

/// Words that go both into records, which are always English, and before a person, in that person's language.
/// It keeps the pattern and its arguments apart until one or the other is asked for.
class Phrase {
public:
    Phrase() = default;
    /// Text that is the same in every language.
    Phrase(QString text) : m_text(std::move(text)) {}
    Phrase(const char* text) : m_text(text) {}
    explicit Phrase(qint64 number) : m_text(QString::number(number)) {}

    /// A pattern that Qt Linguist translates, in the context "arifos::Phrase".
    static Phrase tr(const char* pattern);
    static Phrase joined(const QList<Phrase>& parts, const QString& separator);

    /// Gives %1, %2 and so on, all at once. What an argument holds is not looked at again.
    template <class... Values>
    [[nodiscard]] Phrase arg(const Values&... values) const
    {
        Phrase filled = *this;
        filled.m_parts = {Phrase(values)...};
        return filled;
    }

    [[nodiscard]] QString english() const { return rendered(false); }
    [[nodiscard]] QString local() const { return rendered(true); }
    [[nodiscard]] bool isEmpty() const { return english().isEmpty(); }

    /// The same in every locale. From it, a later reader gets the words in its own language.
    [[nodiscard]] QJsonValue toJson() const;
    static Phrase fromJson(const QJsonValue& value);

    friend Phrase operator+(const Phrase& first, const Phrase& second) { return joined({first, second}, {}); }
    friend bool operator==(const Phrase& a, const Phrase& b) { return a.english() == b.english(); }

private:
    [[nodiscard]] QString rendered(bool translate) const;

    /// The pattern; without one, what stands between the parts; without parts, the whole text.
    QString m_text;
    bool m_isPattern = false;
    std::vector<Phrase> m_parts;
};

} // namespace arifos
