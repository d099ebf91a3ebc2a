"""The card table.

What is shown: a picture -> `layout` -> `sprites` -> `canvas`, paced by beats and joined in
`board`, which knows nothing of players' input and so also serves replays.
What is done: `pointer` and `keyboard` tell the controller of `game.present`.
"""
