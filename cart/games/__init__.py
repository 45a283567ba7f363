"""The games. Each folder has its rules at the top and its screens in `screens/`."""
