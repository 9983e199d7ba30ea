import time

held = []
for _ in range(33):
    held.append(b"x" * (4 << 20))
    time.sleep(0.03)
print("reached: holds 132 MiB")
