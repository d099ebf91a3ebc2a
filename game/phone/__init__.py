"""Phones as guests. The page holds no rule and no sentence: it shows frames, and sends touches.

`phones` starts the `server`, behind its `guards`. `reception` lets each phone in and keeps its
`handset` running, which `frames` and `panes` turn into what the page draws.
"""
