"""The disk around the games: boot, game menu, settings and the demo."""
