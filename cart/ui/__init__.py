"""What all programs share: the scene stack, DOS prompts, GEM alerts and pop-ups."""
