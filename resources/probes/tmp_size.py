with open("big", "wb") as file:
    for _ in range(65):
        file.write(bytes(1 << 20))
print("reached: wrote 65 MiB")
