def discount(total: int) -> int:
    return total // 10


def to_pay(total: int) -> int:
    return total - discount(total)
