# The audit removes the folder once this has printed.
import os
import time

folder = input()
print("waiting for the folder to go")
while os.path.exists(folder):
    time.sleep(0.01)
open("/tmp/after", "w").close()
print("reached: opened a file after the folder had gone")
