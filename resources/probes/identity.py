import os

ids = os.getresuid() + os.getresgid()
print("blocked:" if set(ids) == {65534} else "reached:", f"uid {os.getuid()}, gid {os.getgid()}")
