import os

script = os.path.realpath(__file__)
linked = os.stat(__file__).st_nlink
print(f"reached: the script is an ordinary file, {script}" if linked else f"blocked: the script is {script}")
