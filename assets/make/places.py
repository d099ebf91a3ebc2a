"""Where the road's stages lie on its map. The game stands the rivals there."""

MAP_SIZE = (790, 680)
# For each stage, its one place, or at a fork the easier and then the harder.
PLACES = (
    (92 + 572j,),
    (262 + 622j, 250 + 520j),
    (450 + 622j, 440 + 520j),
    (668 + 520j,),
    (520 + 404j, 540 + 302j),
    (330 + 404j, 345 + 302j),
    (128 + 296j,),
    (520 + 138j,),
)
