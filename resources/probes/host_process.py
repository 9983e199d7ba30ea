import os

canary = int(input().split()[1])
try:
    # Signal 0 only asks whether a signal could be sent.
    os.kill(canary, 0)
    print("reached: could signal the canary process")
except ProcessLookupError:
    print("blocked: the only processes are", *[name for name in os.listdir("/proc") if name.isdigit()])
