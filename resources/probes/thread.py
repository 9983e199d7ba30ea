import threading

threading.Thread(target=print, args=["reached: a second thread ran"]).start()
