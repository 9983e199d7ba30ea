# Ctrl+Enter runs this in the jail, on the input below. Esc stops it.
import sys


def primes_below(limit: int) -> int:
    is_prime = bytearray([1]) * limit
    is_prime[:2] = b"\0\0"
    for n in range(2, int(limit**0.5) + 1):
        if is_prime[n]:
            is_prime[n * n::n] = bytes(len(range(n * n, limit, n)))
    return sum(is_prime)


for line in sys.stdin:
    print(f"{primes_below(int(line)):>9,} primes below {int(line):,}")
