"""The coach, who gives hints, reviews hands and plays them. tools/poker/ trains it."""
