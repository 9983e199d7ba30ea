# /tmp is the only writable folder, and it is small.
import time

with open("/tmp/big", "wb") as file:
    for _ in range(50):
        file.write(bytes(2 << 20))
        time.sleep(0.04)
