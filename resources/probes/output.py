for _ in range(17 * 16):
    print("." * 65535)
print("reached: printed 17 MiB")
