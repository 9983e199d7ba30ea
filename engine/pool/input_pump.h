#pragma once

#include "engine/supervisor/input.h"

namespace arifos {

/// Input that arrives while the program runs, through a pipe that is closed at its end.
///
/// The bytes of a pipe or a socket are only lent: they are copied, and taken from the source once the program
/// has read them. A terminal cannot lend, so what is typed during a run is gone from it.
class InputPump : public Input {
public:
    InputPump(QByteArray first, int source) : m_pending(std::move(first)), m_source(source) {}

    [[nodiscard]] InputKind kind() const override { return InputKind::Pipe; }
    Expected<void> attach(Jail& jail) override;
    [[nodiscard]] pollfd wanted() const override;
    [[nodiscard]] Microseconds due() const override;
    void advance(Microseconds now) override;
    void finish(RunRecord& record) override;

private:
    [[nodiscard]] bool lends() const { return m_isSocket || m_copier.first; }
    /// Fills m_pending from the source, if that has anything.
    void fetch();
    /// Drops from m_pending, and takes from the source, what the program has read.
    void settle();
    /// Whether the source will never have more than m_pending.
    [[nodiscard]] bool isSpent() const;

    /// What the program has yet to read, of which the first m_sent bytes are in its pipe.
    QByteArray m_pending;
    qsizetype m_sent = 0;
    bool m_pendingIsFromSource = false;
    int m_source;
    bool m_isSocket = false;
    /// Only tee() reads a pipe without emptying it, and only into another pipe.
    DescriptorPair m_copier;
    Jail* m_jail = nullptr;

    Microseconds m_lastProgress{};
    Microseconds m_due{};
    QByteArray m_kept;
    bool m_wasCut = false;
};

} // namespace arifos
