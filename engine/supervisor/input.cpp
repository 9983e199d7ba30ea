#include "engine/supervisor/input.h"

#include <array>
#include <sys/stat.h>
#include <unistd.h>

namespace arifos {
namespace {

class SealedInput : public Input {
public:
    SealedInput(QByteArray bytes, int source) : m_bytes(std::move(bytes)), m_source(source) {}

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
        record.request.trial.input = m_bytes.left(kMaxKeptInput.count);
        record.inputWasCut = m_bytes.size() > kMaxKeptInput.count;
    }

private:
    QByteArray m_bytes;
    int m_source;
    int m_file = -1;
};

} // namespace

std::unique_ptr<Input> sealedInput(QByteArray bytes, int source)
{
    return std::make_unique<SealedInput>(std::move(bytes), source);
}

} // namespace arifos
