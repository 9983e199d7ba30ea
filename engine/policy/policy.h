#pragma once

#include "engine/policy/units.h"

#include <QMap>
#include <QStringList>

namespace arifos {

/// Everything that can be tuned about the jail. A default Policy is Supermax.
/// The maps that differ by language are keyed by the language's id.
struct Policy {
    QString name = "supermax";
    Milliseconds timeout = std::chrono::seconds(5);
    Bytes memory = mebibytes(128);
    /// Of the main thread. What is used of it counts as memory.
    Bytes stack = mebibytes(8);
    Bytes tmpSize = mebibytes(64);
    /// Caps stdout and stderr together.
    Bytes output = mebibytes(16);
    bool threads = false;
    /// Arguments and copies of files may go in, and files may be taken out.
    bool files = false;
    /// Services, commands and the host are answered from a case's world. The bans on them give way.
    bool standIns = false;
    QMap<QString, QStringList> banned{
        {"python",
         {"subprocess", "os.system", "ctypes", "socket", "urllib", "eval", "exec", "compile", "__import__"}},
        {"javascript",
         {"child_process", "cluster", "worker_threads", "vm", "inspector", "net", "tls", "dgram", "dns",
          "http", "https", "http2", "eval", "Function", "fetch", "WebSocket", "process.binding",
          "process.dlopen"}}};
    /// A name that ends in "?" need not be installed.
    QStringList packages;
    QStringList mounts;
    QMap<QString, QString> env;
    QMap<QString, QString> interpreters{{"python", "/usr/bin/python3"}, {"javascript", "/usr/bin/node"}};

    friend bool operator==(const Policy&, const Policy&) = default;
};

inline Policy withFiles(Policy policy)
{
    policy.files = true;
    return policy;
}

/// Among a policy's packages: all that the host has or, where a project has its own, those.
inline constexpr const char* kEveryPackage = "*";

/// The limits that no policy changes.
inline constexpr Bytes kLargestProgram = mebibytes(4);
inline constexpr qint64 kMaxTmpEntries = 4096;
/// In the working folder: where the files of a world lie that have absolute paths.
inline constexpr const char* kHostFolder = ".host";

/// Each limit as a person types it, held to its own range.
/// No policy may go past these.
inline constexpr Milliseconds kMaxTimeout = std::chrono::hours(1);
inline constexpr Bytes kLargestSize = mebibytes(16384);

Expected<Milliseconds> parseTimeout(const QString& text);
Expected<Bytes> parseMemory(const QString& text);
Expected<Bytes> parseStack(const QString& text);
Expected<Bytes> parseTmpSize(const QString& text);
Expected<Bytes> parseOutputCap(const QString& text);

/// The name to show. A changed policy that still calls itself "supermax" is not passed off as Supermax.
Phrase displayName(const Policy& policy);

/// What stands for the value of one of `env`'s variables in all that is recorded or shared: a mark, and its
/// hash.
QString hiddenValue(const QString& value);
/// That hash. Empty for any other text.
QString hashInHiddenValue(const QString& text);
Policy withoutValues(Policy policy);

/// Whether they differ in their names at most.
bool runsLike(const Policy& one, const Policy& other);

} // namespace arifos
