"""Save formats, the store that reads and writes them, drives, and the bundle of all saves."""
