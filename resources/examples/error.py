# An uncaught exception. Click the traceback to go to its line.
def mean(values: list[float]) -> float:
    return sum(values) / len(values)


print(mean([1, 2, 3]))
print(mean([]))
