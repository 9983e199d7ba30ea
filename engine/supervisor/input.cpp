#include "engine/supervisor/input.h"

#include "engine/supervisor/input_pump.h"

#include <array>
#include <sys/stat.h>
#include <unistd.h>

namespace arifos {
namespace {

/// A larger file goes through a pipe, and so takes no memory.
constexpr Bytes kLargestCopy = mebibytes(256);

QByteArray readAt(int fd, off_t offset, qsizetype most)
{
    QByteArray bytes(most, Qt::Uninitialized);
    bytes.resize(std::max<ssize_t>(pread(fd, bytes.data(), most, offset), 0));
    return bytes;
}

/// Input that is all there before the run, as a file that the program can measure, map and seek in.
class InputFile : public Input {
public:
    /// With a `source`, `bytes` are what it holds from its present offset on.
    InputFile(QByteArray bytes, int source) : m_bytes(std::move(bytes)), m_source(source) {}

    [[nodiscard]] InputKind kind() const override { return InputKind::File; }

    Expected<void> attach(Jail& jail) override
    {
        m_file = jail.inputInside.get();
        return fillAndSeal(jail.input, m_bytes).map([&] {
            // Any read or mapping moves the access time, also through /dev/stdin, which has its own offset.
            const std::array<timespec, 2> never{{{0, 0}, {0, UTIME_OMIT}}};
            futimens(jail.input.get(), never.data());
        });
    }

    void finish(RunRecord& record) override
    {
        if (m_source < 0)
            return;
        const off_t offset = std::clamp<off_t>(lseek(m_file, 0, SEEK_CUR), 0, m_bytes.size());
        lseek(m_source, offset, SEEK_CUR);
        struct stat status {};
        if (offset == 0 && fstat(m_file, &status) == 0 && status.st_atime == 0)
            return;
        // All of it: the offset does not tell how far a program has been that seeks.
        record.request.trial.input = m_bytes.left(kMostKeptInput.count);
        record.inputWasCut = m_bytes.size() > kMostKeptInput.count;
    }

private:
    QByteArray m_bytes;
    int m_source;
    int m_file = -1;
};

/// The rest of `fd`, without moving its offset. Nothing unless it is a regular file that is small enough.
std::optional<QByteArray> restOfFile(int fd)
{
    struct stat status {};
    const off_t offset = lseek(fd, 0, SEEK_CUR);
    if (offset < 0 || fstat(fd, &status) != 0 || !S_ISREG(status.st_mode))
        return std::nullopt;
    const qint64 size = std::max<qint64>(status.st_size - offset, 0);
    if (size > kLargestCopy.count)
        return std::nullopt;
    // A file in /proc, or one that grows, does not hold what its size says.
    QByteArray bytes = readAt(fd, offset, size + 1);
    return bytes.size() == size ? std::optional(std::move(bytes)) : std::nullopt;
}

} // namespace

std::unique_ptr<Input> Input::of(const QByteArray& first, int source)
{
    if (source < 0)
        return std::make_unique<InputFile>(first, -1);
    if (auto bytes = first.isEmpty() ? restOfFile(source) : std::nullopt)
        return std::make_unique<InputFile>(std::move(*bytes), source);
    return std::make_unique<InputPump>(first, source);
}

} // namespace arifos
