from prices import discount, to_pay


def test_discount() -> None:
    assert discount(200) == 20


def test_large_order() -> None:
    assert to_pay(900) == 810
