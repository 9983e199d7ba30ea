import mmap

mmap.mmap(-1, 4096).write(b"x")
print("reached: wrote to a shared anonymous mapping")
