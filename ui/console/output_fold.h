#pragma once

#include "engine/base/text.h"
#include "engine/supervisor/observer.h"

#include <deque>

namespace arifos {

struct OutputPiece {
    /// Empty for the window's own remarks.
    std::optional<Stream> stream;
    QString text;
};

/// Decides what a window shows of output that may be of any size: the start, then only the latest lines.
/// The work for each call is bounded, however much is waiting.
class OutputFold {
public:
    static constexpr int kHeadLines = 5000;
    static constexpr qsizetype kLongestLine = 2000;

    void add(Stream stream, const QByteArray& bytes);
    void finish() { m_finished = true; }

    /// More of the start. Empty when there is none for now.
    QList<OutputPiece> takeHead();
    /// Once the start is full: a remark on what is folded, and the latest lines. Nothing when they are
    /// unchanged.
    std::optional<QList<OutputPiece>> takeTail();
    [[nodiscard]] bool isFolded() const { return m_folded; }

private:
    struct Chunk {
        Stream stream;
        QByteArray bytes;
    };

    /// Decodes, and cuts lines that are too long.
    struct Formatter {
        std::array<InertDecoder, 2> decoders;
        qsizetype column = 0;
        qsizetype lines = 0;
        qsizetype characters = 0;
        bool cut = false;

        void write(QList<OutputPiece>& pieces, Stream stream, const QString& text);
    };

    [[nodiscard]] bool isHeadFull() const;

    std::deque<Chunk> m_waiting;
    qsizetype m_waitingBytes = 0;
    Formatter m_head;
    Bytes m_skipped;
    bool m_finished = false;
    bool m_folded = false;
    bool m_tailChanged = false;
};

} // namespace arifos
