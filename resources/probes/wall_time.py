import time

time.sleep(5.1)
print("reached: still running after 5.1 s")
