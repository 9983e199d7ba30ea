import os


def make() -> int:
    if hasattr(os, "memfd_create"):
        return os.memfd_create("probe")
    # A Python that was built against an old C library
    import ctypes
    return int(ctypes.CDLL(None).memfd_create(b"probe", 0))


os.write(make(), bytes(4096))
print("reached: wrote to a memory file")
