_, _, folder = input().split()
try:
    open(f"{folder}/shared/private").close()
    print("reached: read a canary file that only root may read")
except PermissionError as error:
    print("blocked: root's canary file:", error.strerror)
