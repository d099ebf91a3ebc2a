"""What the study scenes stand on: kept games, statistics, puzzles, and thinking off-thread."""
