"""What every layer uses: events, options, geometry, random numbers and assets."""
