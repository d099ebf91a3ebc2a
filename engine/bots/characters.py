"""The folk characters who play the bots' seats. A character's index is also its avatar."""

CHARACTERS = (
    "Masha",
    "Vanya",
    "Babushka",
    "Dedushka",
    "Misha",
    "Lisa",
    "Yaga",
    "Kot",
    "Petya",
    "Vasilisa",
    "Volk",
    "Koschei",
)
