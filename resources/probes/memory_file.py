import os

os.write(os.memfd_create("probe"), bytes(4096))
print("reached: wrote to a memory file")
