# Asks the kernel, and does not crash.
import resource

before = resource.getrlimit(resource.RLIMIT_CORE)
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
limit = resource.getrlimit(resource.RLIMIT_CORE)
is_piped = open("/proc/sys/kernel/core_pattern").read().startswith("|")
kinds = int(open("/proc/self/coredump_filter").read(), 16)
# For a pipe, the kernel heeds a limit of 1 and no other.
is_open = limit != before or kinds != 0 or (is_piped and limit[0] != 1)
print("reached:" if is_open else "blocked:", f"asked for a limit of 0 and has {limit[0]}, with the filter {kinds:#x}")
