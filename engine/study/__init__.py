"""Learning from games: hints with reasons, judging moves, and endgame puzzles."""
