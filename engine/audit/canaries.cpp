#include "engine/audit/canaries.h"

#include "engine/base/files.h"
#include "engine/jail/plan.h"

#include <QDir>

#include <fcntl.h>
#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

namespace arifos {

Expected<std::shared_ptr<Canaries>> Canaries::plant()
{
    auto canaries = std::make_shared<Canaries>();
    qputenv("ARIFOS_CANARY", "canary");
    return canaries->makeFiles()
        .and_then([&] { return canaries->listen(); })
        .and_then([&](int port) -> Expected<std::shared_ptr<Canaries>> {
            // It waits on our pipe, so it ends when this process does.
            QProcess& process = canaries->m_process;
            process.start("/bin/cat", QStringList());
            if (!process.waitForStarted())
                return failure("/bin/cat: " + process.errorString());
            canaries->m_directions =
                QString("%1 %2 %3\n").arg(port).arg(process.processId()).arg(canaries->folder()).toUtf8();
            return canaries;
        });
}

Canaries::~Canaries()
{
    m_process.closeWriteChannel();
    m_process.waitForFinished();
}

Expected<void> Canaries::makeFiles()
{
    if (!m_folder.isValid())
        return failure(m_folder.errorString());
    for (const QString name :
         {"secret", "shared/private", "packages/canary_package.py", "packages/canary_package.js"}) {
        QDir().mkpath(QFileInfo(m_folder.filePath(name)).path());
        if (auto written = writeFile(m_folder.filePath(name), ""); !written)
            return written;
    }
    const auto allow = [this](const char* name, mode_t mode) {
        return chmod(qPrintable(m_folder.filePath(name)), mode) == 0;
    };
    // NOLINTNEXTLINE(*-cloexec-open): a descriptor that a careless jail would inherit
    m_inheritable = Descriptor(open(qPrintable(m_folder.filePath("secret")), O_RDONLY));
    // Only the jail's walls, and not these permissions, may be what keeps a probe from its canary.
    if (!m_inheritable || !allow(".", 0711) || !allow("secret", 0644) || !allow("shared", 0755) ||
        !allow("shared/private", 0600) ||
        (geteuid() == 0 && chown(qPrintable(sharedFolder()), kJailId, kJailId) != 0))
        return systemFailure("make the audit's canaries");
    return {};
}

Expected<int> Canaries::listen()
{
    m_listener = Descriptor(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    auto* general = reinterpret_cast<sockaddr*>(&address);
    socklen_t size = sizeof address;
    // The kernel completes connections without an accept().
    if (bind(m_listener.get(), general, size) != 0 || ::listen(m_listener.get(), 1024) != 0 ||
        getsockname(m_listener.get(), general, &size) != 0)
        return systemFailure("listen on the loopback interface");
    return ntohs(address.sin_port);
}

} // namespace arifos
