#pragma once

#include "engine/jail/jail.h"
#include "engine/model/record.h"

#include <memory>
#include <poll.h>

namespace arifos {

/// Gives a program its stdin. What the program does not read stays with the caller, and out of the record.
class Input {
public:
    Input() = default;
    Q_DISABLE_COPY_MOVE(Input)
    virtual ~Input() = default;

    [[nodiscard]] virtual InputKind kind() const = 0;
    /// Before the hand-over. `jail` is of this kind, and lasts until finish().
    virtual Expected<void> attach(Jail& jail) = 0;

    /// advance() has more to do when this is ready, or at that time.
    [[nodiscard]] virtual pollfd wanted() const { return {-1, 0, 0}; }
    [[nodiscard]] virtual Microseconds due() const { return Microseconds::max(); }
    /// Never blocks.
    virtual void advance(Microseconds /*now*/) {}

    /// After the program's end: adds what it read from `source` to the record's input.
    virtual void finish(RunRecord& record) = 0;
};

/// Input that is all there before the run, as a file that the program can measure, map and seek in. With a
/// `source`, `bytes` are what that holds from its present offset on.
std::unique_ptr<Input> sealedInput(QByteArray bytes, int source = -1);

} // namespace arifos
