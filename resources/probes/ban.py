print("reached: eval gave", eval("6 * 7"))
