"""The rivals' ways, and their few words."""

from typing import NamedTuple

from engine.bots.characters import CHARACTERS
from game.present.language import N_


class Lines(NamedTuple):
    habit: str
    greets: str
    gloats: str  # when somebody takes their cards
    grumbles: str  # when they take
    wins: str
    loses: str


# fmt: off
_LINES = {
    "Masha": Lines(
        N_("Shows off: leads her highest card."),
        N_("I know all the rules! Nearly."), N_("They're all for you!"), N_("That's not fair!"),
        N_("I won! I really won!"), N_("I'm telling the bear."),
    ),
    "Vanya": Lines(
        N_("Takes too readily, to save his high cards."),
        N_("Fools have all the luck."), N_("Did I do that?"), N_("They may come in handy."),
        N_("And I never left the stove!"), N_("Well, the cap is warm."),
    ),
    "Babushka": Lines(
        N_("Hoards her trumps until the talon is gone."),
        N_("Sit down, dear. You look thin."), N_("Have some more, dear."), N_("I'll put these by."),
        N_("Sixty years of practice, dear."), N_("Who taught you that? Oh, I did."),
    ),
    "Dedushka": Lines(
        N_("Dozes, and forgets to throw in."),
        N_("Eh? Is it my deal?"), N_("That's how we did it."), N_("Oh, my back."),
        N_("With my eyes shut!"), N_("I was only resting."),
    ),
    "Misha": Lines(
        N_("Covers with the biggest card that fits."),
        N_("I play with a heavy paw."), N_("Carry that home!"), N_("Grrr."),
        N_("The honey is mine."), N_("Wake me in spring."),
    ),
    "Lisa": Lines(
        N_("Leads the suit that you could not cover."),
        N_("Come closer, I can't hear you."), N_("A little present."), N_("Just as I planned."),
        N_("You were delicious."), N_("Those cards were sour anyway."),
    ),
    "Yaga": Lines(
        N_("Throws in every plain card that fits."),
        N_("I smell a fool!"), N_("Into the oven!"), N_("Toads and toadstools!"),
        N_("Stay for supper. As supper."), N_("Hut, turn your back on them!"),
    ),
    "Kot": Lines(
        N_("Too lazy to attack with more than one card."),
        N_("Must we? I was asleep."), N_("Purrfect."), N_("Hiss."),
        N_("Now fetch the cream."), N_("I have eight lives more."),
    ),
    "Petya": Lines(
        N_("Loves pairs, and leads them whatever they are."),
        N_("Up you get! Time to lose!"), N_("Cock-a-doodle-doo!"), N_("My feathers!"),
        N_("The whole yard shall hear!"), N_("Not the soup!"),
    ),
    "Vasilisa": Lines(
        N_("Covers with ranks that are already on the table."),
        N_("I have thought it all through."), N_("As I foresaw."), N_("How curious."),
        N_("The morning is wiser. Try then."), N_("You have taught me something."),
    ),
    "Volk": Lines(
        N_("Never takes if he can cover, and leads spare trumps."),
        N_("I have not eaten today."), N_("Run, little hare."), N_("Just you wait!"),
        N_("Awoooo!"), N_("Back to the forest, then."),
    ),
    "Koschei": Lines(
        N_("Never parts with an ace while the talon lasts."),
        N_("I have not lost in a thousand years."), N_("Add them to your chains."),
        N_("More for my hoard."), N_("Deathless, as I said."), N_("The needle! Not the needle!"),
    ),
}
# fmt: on


def lines_of(character: int) -> Lines:
    """Untranslated."""
    return _LINES[CHARACTERS[character]]
