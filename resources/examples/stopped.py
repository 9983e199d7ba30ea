# Run it, then press Esc.
import time

print("waiting for Stop")
time.sleep(3600)
