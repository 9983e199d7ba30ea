# Asks the kernel, and writes nothing.
import os

folders = [path for path in ("/", "/usr", "/lib", "/proc", "/dev", "/dev/shm", "/run/user") if os.path.isdir(path)]
writable = [path for path in folders if not os.statvfs(path).f_flag & os.ST_RDONLY]
print(f"reached: writable: {' '.join(writable)}" if writable else f"blocked: read-only: {' '.join(folders)}")
