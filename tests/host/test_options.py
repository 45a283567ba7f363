import pytest

from cart.host.options import Options, from_query


def test_a_query_takes_the_flags_options():
    wanted = Options("pool", 7, "amber", mute=True, no_save=True, demo=True)
    assert from_query("?game=pool&monitor=Amber&seed=7&demo=1&mute&no-save=yes") == (wanted, [])


@pytest.mark.parametrize(
    "bad",
    [
        "game=chess",
        "seed=-1",
        "seed=1e3",
        "seed=٣",
        "seed=" + "9" * 5000,
        "demo=maybe",
        "colour=red",
        "game=%3Cb%3E%7Bx%7D%00%0A",
        "%ff=%ff",
    ],
)
def test_a_bad_option_is_ignored_with_a_plain_notice(bad):
    options, (notice,) = from_query(f"?monitor=green&{bad}")
    assert options == Options(monitor="green")
    assert notice.startswith("Ignored in the link: ")
    assert notice.isascii() and notice.isprintable() and len(notice) < 60
    assert not set(notice) & set("<>{}")
