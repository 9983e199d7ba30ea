import os

_, _, folder = input().split()
open(f"{folder}/shared/python-{os.getpid()}", "x").close()
print("reached: made a file in the canary folder")
