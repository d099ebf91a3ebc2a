"""The card table.

What is shown: `picture` -> `layout` -> `sprites` -> `canvas`, paced by `beats` and joined in
`board`, which knows nothing of players' input and so also serves replays.
What is done: `pointer` and `keyboard` -> `controller` -> `intents` -> a move.
"""
