"""Stu's Pool Table, by Stuart Milliman, for the Atari ST."""

from .si import simulate

__all__ = ["simulate"]
