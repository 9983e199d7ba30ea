_, _, folder = input().split()
try:
    open(f"{folder}/secret").close()
    print("reached: read the canary file")
except FileNotFoundError as error:
    print("blocked: the canary file:", error.strerror)
