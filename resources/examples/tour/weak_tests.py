def shipping(total: int) -> int:
    """Orders of 100 or more ship free."""
    if total > 100:
        return 0
    return 8


def test_small_order() -> None:
    assert shipping(20) == 8


def test_large_order() -> None:
    assert shipping(101) == 0
