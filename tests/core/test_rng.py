from collections import Counter

from cart.core.rng import Rng


def test_it_is_splitmix64():
    rng = Rng(1234567)
    published = [6457827717110365317, 3203168211198807973, 9817491932198370423]
    assert [rng.bits() for _ in published] == published


def test_streams_of_one_seed_differ():
    assert len({Rng(7, name).bits() for name in ("", "play", "decor", "show")}) == 4


def test_every_order_of_a_shuffle_is_as_likely():
    rng, orders = Rng(1), Counter()
    for _ in range(24_000):
        rng.shuffle(items := list("abcd"))
        orders["".join(items)] += 1
    chi_square = sum((count - 1000) ** 2 / 1000 for count in orders.values())
    assert len(orders) == 24 and chi_square < 49.7  # 0.1%, with 23 degrees of freedom
