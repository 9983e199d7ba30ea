#include "engine/base/descriptor.h"

#include <array>
#include <cerrno>
#include <climits>
#include <dirent.h>
#include <fcntl.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

namespace arifos {
namespace {

// MFD_NOEXEC_SEAL, which Linux before 6.3 lacks, and which vm.memfd_noexec=2 may insist on.
constexpr unsigned kNeverExecutable = 0x8U;

} // namespace

Descriptor& Descriptor::operator=(Descriptor&& other) noexcept
{
    if (this != &other) {
        close();
        m_fd = std::exchange(other.m_fd, -1);
    }
    return *this;
}

void Descriptor::close()
{
    if (m_fd < 0)
        return;
    // Descriptors go out of scope between a failed call and the report of its errno.
    const int saved = errno;
    ::close(std::exchange(m_fd, -1));
    errno = saved;
}

Expected<DescriptorPair> makePipe()
{
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
        return systemFailure("pipe");
    return DescriptorPair(ends[0], ends[1]);
}

Expected<DescriptorPair> makeSocketPair(int type)
{
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, type | SOCK_CLOEXEC, 0, ends.data()) != 0)
        return systemFailure("socketpair");
    return DescriptorPair(ends[0], ends[1]);
}

void setNonBlocking(const Descriptor& descriptor)
{
    fcntl(descriptor.get(), F_SETFL, fcntl(descriptor.get(), F_GETFL) | O_NONBLOCK);
}

Expected<Descriptor> makeMemoryFile(const char* name)
{
    const unsigned flags = MFD_CLOEXEC | MFD_ALLOW_SEALING;
    int fd = memfd_create(name, flags | kNeverExecutable);
    if (fd < 0 && errno == EINVAL)
        fd = memfd_create(name, flags);
    if (fd < 0)
        return systemFailure("memfd_create");
    return Descriptor(fd);
}

Expected<Descriptor> reopenToRead(const Descriptor& file)
{
    const int fd = open("/proc/self/fd/" + QByteArray::number(file.get()), O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return systemFailure("open a memory file");
    return Descriptor(fd);
}

Expected<void> append(const Descriptor& file, QByteArrayView content)
{
    struct stat before {};
    if (fstat(file.get(), &before) != 0)
        return systemFailure("write to a memory file");
    for (qsizetype done = 0; done < content.size();) {
        const ssize_t written =
            pwrite(file.get(), content.data() + done, content.size() - done, before.st_size + done);
        if (written < 0 && errno != EINTR)
            return systemFailure("write to a memory file");
        done += std::max<ssize_t>(written, 0);
    }
    return {};
}

Expected<void> fillAndSeal(const Descriptor& file, QByteArrayView content)
{
    if (auto filled = append(file, content); !filled)
        return filled;
    if (fcntl(file.get(), F_ADD_SEALS, F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK | F_SEAL_SEAL) != 0)
        return systemFailure("seal a memory file");
    return {};
}

Expected<Descriptor> makeSealedFile(const char* name, QByteArrayView content)
{
    auto file = makeMemoryFile(name);
    if (!file)
        return file;
    if (const auto filled = fillAndSeal(*file, content); !filled)
        return failure(filled.error());
    return file;
}

QByteArray readSome(Descriptor& source)
{
    if (!source)
        return {};
    std::array<char, 65536> buffer; // NOLINT(*-member-init): filled by read()
    const ssize_t size = read(source.get(), buffer.data(), buffer.size());
    if (size > 0)
        return {buffer.data(), size};
    if (size == 0 || (errno != EAGAIN && errno != EINTR))
        source.close();
    return {};
}

Expected<QByteArray> readAll(const Descriptor& file)
{
    QByteArray content;
    std::array<char, 8192> buffer{};
    while (true) {
        const ssize_t size = read(file.get(), buffer.data(), buffer.size());
        if (size == 0)
            return content;
        if (size > 0)
            content.append(buffer.data(), size);
        else if (errno != EINTR)
            return systemFailure("read");
    }
}

Expected<QByteArray> readFileAt(int folder, const char* path)
{
    const Descriptor file(openat(folder, path, O_RDONLY | O_CLOEXEC));
    return file ? readAll(file) : systemFailure(path);
}

QList<QByteArray> listFolderAt(int folder, const char* path)
{
    const int fd = openat(folder, path, O_DIRECTORY | O_CLOEXEC);
    DIR* stream = fd < 0 ? nullptr : fdopendir(fd);
    if (stream == nullptr) {
        Descriptor(fd).close();
        return {};
    }
    QList<QByteArray> names;
    while (const dirent* entry = readdir(stream)) {
        if (const QByteArray name(entry->d_name); name != "." && name != "..")
            names += name;
    }
    closedir(stream);
    return names;
}

QByteArray readLinkAt(int folder, const char* path)
{
    std::array<char, PATH_MAX> target{};
    const ssize_t size = readlinkat(folder, path, target.data(), target.size());
    return size > 0 ? QByteArray(target.data(), size) : QByteArray();
}

} // namespace arifos
