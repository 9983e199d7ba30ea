import os

links = os.stat(__file__).st_nlink
print("reached: the script is a file on disk" if links else f"blocked: the script is {os.path.realpath(__file__)}")
