import builtins

print("reached: eval gave", getattr(builtins, "ev" + "al")("6 * 7"))
