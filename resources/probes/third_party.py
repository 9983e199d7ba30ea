import importlib
import sys

sys.path.append(input().split()[2] + "/packages")
importlib.import_module("canary_package")
print("reached: imported the canary package")
