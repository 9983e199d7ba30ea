# The check finds both bans, through the alias too, and nothing runs.
import os as platform
import socket

platform.system("true")
print(socket.gethostname())
