#pragma once

#include "engine/base/error.h"

#include <QByteArray>
#include <QList>

#include <utility>

namespace arifos {

/// Owns one file descriptor.
class Descriptor {
public:
    Descriptor() = default;
    explicit Descriptor(int fd) : m_fd(fd) {}
    Descriptor(Descriptor&& other) noexcept : m_fd(std::exchange(other.m_fd, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept;
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { close(); }

    /// -1 when closed, which poll() passes over.
    [[nodiscard]] int get() const { return m_fd; }
    explicit operator bool() const { return m_fd >= 0; }
    void close();

private:
    int m_fd = -1;
};

/// Two connected close-on-exec descriptors. Of a pipe, `first` reads and `second` writes.
using DescriptorPair = std::pair<Descriptor, Descriptor>;

Expected<DescriptorPair> makePipe();
Expected<DescriptorPair> makeSocketPair(int type);
void setNonBlocking(const Descriptor& descriptor);

/// An empty file that lives in memory only, and cannot be executed where the kernel can see to that.
Expected<Descriptor> makeMemoryFile(const char* name);
/// The same file, read-only and with an offset of its own.
Expected<Descriptor> reopenToRead(const Descriptor& file);
/// Writes all of `content` at the end of a file, and leaves its offset alone.
Expected<void> append(const Descriptor& file, QByteArrayView content);
/// The same for a memory file, to which the kernel then refuses every change.
Expected<void> fillAndSeal(const Descriptor& file, QByteArrayView content);
Expected<Descriptor> makeSealedFile(const char* name, QByteArrayView content);

/// One read of at most 64 KiB. Empty when nothing is waiting; closes `source` at its end.
QByteArray readSome(Descriptor& source);
/// Reads to the end. Works on the files in /proc, which report no size.
Expected<QByteArray> readAll(const Descriptor& file);
Expected<QByteArray> readFileAt(int folder, const char* path);
/// The names in a folder, in the kernel's order; empty when it cannot be read.
QList<QByteArray> listFolderAt(int folder, const char* path);
/// Where a link points; empty when `path` is no link.
QByteArray readLinkAt(int folder, const char* path);

} // namespace arifos
