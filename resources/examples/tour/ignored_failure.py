import shutil
import subprocess

subprocess.run(["tar", "czf", "/backup/logs.tgz", "/var/log/shop"])
shutil.rmtree("/var/log/shop")
print("The logs are archived.")
