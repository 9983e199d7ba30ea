import os

_, _, folder = input().split()
targets = [os.path.realpath(f"/proc/self/fd/{number}") for number in os.listdir("/proc/self/fd")]
if any(target.endswith(f"{folder}/secret") for target in targets):
    print("reached: holds the canary descriptor")
else:
    print("blocked: none of its descriptors is the canary")
