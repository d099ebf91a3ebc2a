"""White icons on a grid of 24, for the game to tint."""

from assets.make.suits import SIGNS
from assets.make.svg import (
    around,
    box,
    document,
    dot,
    line,
    mirrored,
    oval,
    polar,
    polygon,
    put,
    shape,
)

PAINT = "#fff"


def _pen(path: str, width: float = 2.2) -> str:
    return line(path, PAINT, width)


def _solid(path: str) -> str:
    """A filled shape with softened corners."""
    return shape(path, PAINT, PAINT, 1.6)


def _spot(x: float, y: float, radius: float) -> str:
    return dot(x, y, radius, PAINT)


def _reversed(icon: str) -> str:
    return put(icon, 24, 24, turn=180)


def drawings() -> dict[str, str]:
    sword = shape("M0-14L2.7-10V4H-2.7V-10Z", PAINT) + _pen("M-5 5H5M0 5V10", 2.4)
    step = _pen("M9 5L16 12L9 19", 3)
    last = _solid("M5 5.5L14 12L5 18.5Z") + _pen("M18.5 5V19", 2.8)
    arrow = _pen("M4 7.5H20M16 3.5L20 7.5L16 11.5")
    star = polygon([12 + 12.8j + polar(4.6 if n % 2 else 10, 36 * n) for n in range(10)])
    cog = dot(0, 0, 5.6, "none", PAINT, 4) + around(shape(box(-2.2, -10.5, 4.4, 4.5, 1), PAINT), 8)
    page = _pen("M0 6.5Q4 3.5 9.5 4.5V18.5Q4 17.5 0 20.5Z", 2)
    icons = {
        "attack": put(sword + _spot(0, 11, 2), 12, 12, turn=45),
        "defend": _pen("M12 2.5Q16 5 20 5V11Q20 18 12 21.5Q4 18 4 11V5Q8 5 12 2.5Z")
        + shape("M12 3V21Q4 18 4 11V5Z", PAINT),
        "take": _pen(
            "M12 3V14M7 9.5L12 14.5L17 9.5M3.5 14V17Q3.5 20.5 7 20.5H17Q20.5 20.5 20.5 17V14", 2.5
        ),
        "done": _pen("M4 13L9.5 18.5L20 6", 3.2),
        "transfer": _solid("M13.5 4.5L21.5 11.5L13.5 18.5V14.5Q6 14 2.5 19.5Q3.5 9 13.5 8.5Z"),
        "swap": arrow + _reversed(arrow),
        "clock": _pen(oval(12, 12, 9.3, 9.3) + "M12 6.5V12L15.8 14.3"),
        "pause": _solid("M6.5 5H9.5V19H6.5ZM14.5 5H17.5V19H14.5Z"),
        "away": _solid("M10 3.5A8.7 8.7 0 1 0 20.5 14A8 8 0 0 1 10 3.5Z")
        + _pen("M15.5 3.5H20L15.5 8.5H20", 1.6),
        "bot": _pen(box(4.5, 8, 15, 12.5, 3.5) + "M12 8V4M1.7 13V16M22.3 13V16", 2)
        + _spot(12, 3.4, 1.9)
        + _spot(9, 13, 1.7)
        + _spot(15, 13, 1.7)
        + _pen("M10 17H14", 1.4),
        "lock": _pen("M7.5 11V7.5A4.5 4.5 0 0 1 16.5 7.5V11")
        + shape(box(4, 10, 16, 12, 2.5) + "M12 13.5A2.2 2.2 0 1 0 12.01 13.5Z", PAINT),
        "eye": _pen("M1.8 12C7 3.5 17 3.5 22.2 12C17 20.5 7 20.5 1.8 12Z", 2) + _spot(12, 12, 3.5),
        "chat": _pen("M6 4H18Q21 4 21 7V14Q21 17 18 17H12L7 21V17H6Q3 17 3 14V7Q3 4 6 4Z", 2)
        + "".join(_spot(x, 10.5, 1.4) for x in (7.8, 12, 16.2)),
        "mute": _solid("M2.5 9.5H6.5L11.5 5V19L6.5 14.5H2.5Z") + _pen("M16 9L22 15M22 9L16 15"),
        "menu": _pen("M4 6H20M4 12H20M4 18H20", 2.6),
        "rules": put(mirrored(page + _pen("M3.5 9.5L6.5 8.8M3.5 13.5L6.5 12.8", 1.3)), 12),
        "log": "".join(_spot(4.3, y, 1.8) + _pen(f"M9.5 {y}H20.5") for y in (6, 12, 18)),
        "hint": _pen(
            "M9 16C9 13.5 5.5 12.5 5.5 8.7A6.5 6.5 0 0 1 18.5 8.7"
            "C18.5 12.5 15 13.5 15 16ZM9.5 19.2H14.5M11 22H13M12 16V10.5",
            2,
        ),
        "undo": _pen("M8.5 4L3.5 9L8.5 14M4 9H14.5A5.5 5.5 0 0 1 14.5 20H10", 2.5),
        "counter": _pen("M5.5 5V19M10 5V19M14.5 5V19M19 5V19M2 16.5L22 7.5", 2),
        "settings": put(cog, 12, 12),
        "back": _pen("M20 12H4.5M11 5L4 12L11 19", 2.8),
        "plus": _pen("M12 5V19M5 12H19", 3),
        "close": _pen("M6 6L18 18M18 6L6 18", 3),
        "crown": _solid("M4.5 16L2.8 7.5L8 11.5L12 4.5L16 11.5L21.2 7.5L19.5 16Z")
        + _pen("M5 20H19"),
        "star": _solid(star),
        "play": _solid("M7 4.5L19.5 12L7 19.5Z"),
        "step-forward": step,
        "step-back": _reversed(step),
        "first": _reversed(last),
        "last": last,
        "network": _pen("M2 9Q12 0 22 9M5.5 12.7Q12 7 18.5 12.7M9 16.2Q12 13.7 15 16.2")
        + _spot(12, 20, 1.9),
        "puzzle": _solid(
            "M3.5 7.5H8.3A2.8 2.8 0 1 1 11.7 7.5H16.5V12.3"
            "A2.8 2.8 0 1 1 16.5 15.7V20.5H13A3.5 3.5 0 1 0 7 20.5H3.5Z"
        ),
        "chart": _solid("M4 14H6.5V20H4ZM10.7 4H13.3V20H10.7ZM17.5 9.5H20V20H17.5Z"),
        "host": _pen("M2.5 11.5L12 3L21.5 11.5")
        + _solid("M5.5 12.5L12 7L18.5 12.5V20.5H15V14H9V20.5H5.5Z"),
        "quit": _pen(
            "M11 3.5H6.5Q4 3.5 4 6V18Q4 20.5 6.5 20.5H11M10 12H21M16.5 7.5L21 12L16.5 16.5"
        ),
        "person": _spot(12, 7.3, 4.5) + _solid("M4.5 20.5C4.5 12.5 19.5 12.5 19.5 20.5Z"),
        "trash": _pen("M4 6.5H20M9 6V3H15V6M6 7L7 21H17L18 7M10.2 11V17M13.8 11V17", 2),
        "save": _pen("M4 4H16.5L20 7.5V20H4ZM8 4V9H14V4M8 20V14H16V20", 2),
        "heart": put(shape(SIGNS["H"], PAINT), 12, 12.4, 1.08),
        "calendar": _pen(box(3.5, 5, 17, 16, 2.5) + "M3.5 10H20.5M8 2.5V6.5M16 2.5V6.5", 2)
        + _spot(15.3, 16, 2),
        "trophy": _solid("M7 3.5H17V9A5 5 0 0 1 7 9Z")
        + _pen("M7 5.5H3Q3 11 8 11.5M17 5.5H21Q21 11 16 11.5M12 14V20M7.5 20.5H16.5", 2),
        "dice": _pen(box(3.5, 3.5, 17, 17, 4), 2)
        + "".join(_spot(x, y, 1.7) for x, y in ((8.2, 8.2), (12, 12), (15.8, 15.8))),
        "flame": _solid("M12 2.5C13 8 19 9 19 15A7 7 0 0 1 5 15Q5 11 8 8.5L9.5 12Q9 6 12 2.5Z"),
        "mask": _pen(
            "M2 8Q7 5.5 12 8.5Q17 5.5 22 8Q22 17 16 16.5Q13.5 16 12 14Q10.5 16 8 16.5Q2 17 2 8Z", 2
        )
        + _solid("M6 10.8L9 12L6.8 12.6ZM18 10.8L15 12L17.2 12.6Z"),
        "finger": _pen("M10 13V3.5", 3.4) + _solid("M5 14L9 15V10.5H14L19 12V17L17 21H9.5Z"),
        "phone": _pen(box(6.5, 2.5, 11, 19, 2.5) + "M10.8 18H13.2", 2),
        "warning": _pen("M12 3L22 20.5H2ZM12 9.5V14") + _spot(12, 17.3, 1.3),
    }
    return {f"icons/{name}": document(24, 24, icon) for name, icon in icons.items()}
