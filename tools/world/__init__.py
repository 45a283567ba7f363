"""What rebuilds the data and art of The WORLD Name Game."""
