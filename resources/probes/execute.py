import os
import sys

os.execv(sys.executable, [sys.executable, "-I", "-S", "-c", "print('reached: became another program')"])
