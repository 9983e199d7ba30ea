#pragma once

#include <QByteArrayList>
#include <QRandomGenerator>

namespace arifos::test {

/// Bends good inputs, the same way in every run. ARIFOS_FUZZ=N makes N times as many, from another seed.
class Fuzzer {
public:
    Fuzzer(QByteArrayList samples, QByteArrayList words)
        : m_samples(std::move(samples)), m_words(std::move(words)), m_random(scale())
    {
        m_words += {"-1",
                    "0",
                    "2147483647",
                    "99999999999999999999",
                    "1e999",
                    "\xff",
                    "\xed\xa0\x80",
                    "\xe2\x80\xae",
                    "\x1b[2J",
                    "%1",
                    "\\",
                    "\"",
                    "\n",
                    "\r",
                    "\t",
                    QByteArray(1, '\0'),
                    QByteArray(5000, 'a')};
    }

    static int scale() { return std::max(qEnvironmentVariableIntValue("ARIFOS_FUZZ"), 1); }
    qsizetype below(qsizetype count) { return m_random.bounded(static_cast<qint64>(count)); }

    QByteArray next()
    {
        QByteArray text = m_samples[below(m_samples.size())];
        for (qsizetype changes = 1 + below(4); changes > 0; --changes) {
            const qsizetype at = below(text.size() + 1);
            const QByteArray& other = m_samples[below(m_samples.size())];
            const QByteArrayList pieces{{},
                                        m_words[below(m_words.size())],
                                        m_words[below(m_words.size())],
                                        other.mid(below(other.size() + 1), below(200)),
                                        text.mid(at, below(20)).repeated(below(50)),
                                        QByteArray(1, static_cast<char>(below(256)))};
            text.replace(at,
                         below(4) == 0 ? below(text.size() - at + 1) : std::min(below(3), text.size() - at),
                         pieces[below(pieces.size())]);
        }
        return text;
    }

private:
    QByteArrayList m_samples;
    QByteArrayList m_words;
    QRandomGenerator m_random;
};

} // namespace arifos::test
