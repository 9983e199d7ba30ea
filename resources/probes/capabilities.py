status = dict(line.rstrip().split(":\t", 1) for line in open("/proc/self/status") if line.startswith(("Cap", "NoNew")))
held = [name for name, value in status.items() if name.startswith("Cap") and int(value, 16)]
gains = status["NoNewPrivs"] != "1"
print("reached:" if held or gains else "blocked:", f"sets in use: {', '.join(held) or 'none'}; may gain more: {gains}")
