"""Scripts, recordings and clips."""
