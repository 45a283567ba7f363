"""The outside world: the window, raw input, scripts, the disk and the browser."""
