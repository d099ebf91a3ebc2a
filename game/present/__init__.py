"""What to show and say, and what a gesture means: plain data, in any language, with no pygame."""
