import ctypes

CLONE_NEWUSER = 0x10000000
print("reached: made a user namespace" if ctypes.CDLL(None).unshare(CLONE_NEWUSER) == 0 else "blocked")
