"""The palette and the named sizes. Sizes are in units; `scale_of` gives the pixels in a unit."""

type Colour = tuple[int, int, int]

CANVAS = (1280, 800)
SIDE_BOARD = (836, 92, 416, 680)

LACQUER: Colour = (30, 17, 21)
LACQUER_LIGHT: Colour = (56, 33, 36)
LACQUER_DEEP: Colour = (15, 8, 11)
RED: Colour = (207, 42, 39)
RED_DEEP: Colour = (140, 22, 28)
GOLD: Colour = (244, 181, 49)
GOLD_LIGHT: Colour = (255, 221, 130)
GOLD_DEEP: Colour = (196, 128, 26)
BRONZE: Colour = (122, 85, 42)
CREAM: Colour = (251, 243, 223)
MUTED: Colour = (196, 174, 150)
FAINT: Colour = (132, 112, 100)
TEAL: Colour = (36, 140, 116)
MINT: Colour = (132, 216, 170)
CORAL: Colour = (255, 132, 112)
WHITE: Colour = (255, 255, 255)

TITLE = 38
HEADING = 25
BODY = 21
SMALL = 18
TINY = 16

BUTTON_HEIGHT = 56
ROW_HEIGHT = 44
GAP = 12
PADDING = 36

HOVER_SECONDS = 0.1


def scale_of(size: tuple[int, int]) -> float:
    """Pixels in a unit: the canvas fits the window whatever its shape."""
    return min(size[0] / CANVAS[0], size[1] / CANVAS[1])


def mix(start: Colour, end: Colour, amount: float) -> Colour:
    red, green, blue = (round(a + (b - a) * amount) for a, b in zip(start, end, strict=True))
    return red, green, blue


def ease_out(progress: float) -> float:
    return 1 - (1 - min(progress, 1.0)) ** 3
