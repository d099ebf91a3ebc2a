"""The screens of the game, each arranging parts from `game.ui` and `game.table`."""
