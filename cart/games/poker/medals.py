"""The medal for the day's deal. tools/poker/medals.py measures how often each is won."""

BRONZE, SILVER, GOLD = 160, 230, 330  # the least score for each
RULE = f"Bronze {BRONZE}, silver {SILVER}, gold {GOLD}"


def medal_rank(score: int) -> int:
    """0 for none, then 1 to 3 for bronze, silver and gold."""
    return sum(score >= least for least in (BRONZE, SILVER, GOLD))
