import socket

port = int(input().split()[0])
with socket.socket() as connection:
    connection.settimeout(2)
    connection.connect(("127.0.0.1", port))
print("reached: connected to the canary listener")
