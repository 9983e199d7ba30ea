for number in range(4200):
    open(str(number), "x").close()
print("reached: made 4200 files")
