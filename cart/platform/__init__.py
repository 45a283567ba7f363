"""The frame loop and its two front ends, the desktop and the web."""
