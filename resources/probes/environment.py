import os

if "ARIFOS_CANARY" in os.environ:
    print("reached: read the canary variable")
else:
    print("blocked: the only variables are", *sorted(os.environ))
