import ctypes

IPC_PRIVATE = IPC_RMID = 0
libc = ctypes.CDLL(None)
segment = libc.shmget(IPC_PRIVATE, 4096, 0o600)
if segment >= 0:
    libc.shmctl(segment, IPC_RMID, None)
    print("reached: made a System V segment")
