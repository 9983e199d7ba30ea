# The program hides both failures. The kernel saw them: look at Activity.
import os

try:
    open("/usr/backdoor", "w")
except OSError:
    pass
try:
    os.fork()
except OSError:
    pass
print("all is well")
