# Prints until the output limit ends it.
while True:
    print("spam " * 16)
