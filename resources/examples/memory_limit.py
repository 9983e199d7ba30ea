# Wants 160 MiB, a little at a time. Watch the gauge, then raise the limit.
import time

held = []
for _ in range(40):
    held.append(b"x" * (4 << 20))
    time.sleep(0.05)
print("holding", 4 * len(held), "MiB")
