"""The art of the menu and the demo."""
