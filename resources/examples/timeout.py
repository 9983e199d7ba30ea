# Killed at the time limit. What it printed until then is kept.
import itertools
import time

for step in itertools.count(1):
    print("step", step)
    time.sleep(0.5)
