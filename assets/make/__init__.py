"""The programs that draw the art and synthesise the sounds: `python -m assets.make`."""
