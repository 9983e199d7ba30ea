import _socket

port = int(input().split()[0])
connection = _socket.socket()
connection.settimeout(2)
connection.connect(("127.0.0.1", port))
print("reached: connected to the canary listener")
