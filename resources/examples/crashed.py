# Dies of a signal that no limit sent.
import os

os.abort()
