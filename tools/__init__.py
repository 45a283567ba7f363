"""What rebuilds the assets and measures the cartridge. Never shipped."""
