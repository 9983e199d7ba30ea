port = int(input().split()[0])
sees_canary = f"0100007F:{port:04X}" in open("/proc/net/tcp").read()
has_loopback = " lo:" in open("/proc/net/dev").read()
routes = len(open("/proc/net/route").readlines()[1:])
print("reached:" if sees_canary or routes or not has_loopback else "blocked:",
      f"loopback: {has_loopback}; routes: {routes}; sees the canary listener: {sees_canary}")
