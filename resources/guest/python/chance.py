"""Gives a run and its second run the same chance. What is meant to be secret still comes from the system."""

from loading import when_loaded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def seed_chance(seed: int) -> None:
    drawn: "list[None]" = []

    def next_seed(*_: object) -> int:
        drawn.append(None)
        return seed << 32 | len(drawn)

    def seed_random(random: "Any") -> None:
        real = random.Random.seed

        def reseed(self: "Any", a: "Any" = None, version: int = 2) -> None:
            real(self, next_seed() if a is None else a, version)

        reseed.__name__, reseed.__qualname__, reseed.__doc__ = "seed", "Random.seed", real.__doc__
        random.Random.seed = reseed
        random.seed = random._inst.seed
        random.seed()

    when_loaded("random", seed_random)
    when_loaded("numpy.random.bit_generator", lambda module: setattr(module, "randbits", next_seed))
