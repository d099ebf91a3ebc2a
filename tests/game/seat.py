"""A player at the real table scene, who makes each move with the mouse."""

from engine.bots.casual import casual_move
from engine.cards import parse_card
from engine.moves import Kind
from game.present.touch import Spot
from game.table.markings import spots
from net import GameSpec
from net.protocol.table import Settings

QUICK_FRAME = 0.2
BUTTONS = {
    Kind.TAKE: "Take",
    Kind.DONE: "Done",
    Kind.SWAP: "Swap the trump",
    Kind.DECLINE: "Decline the lead",
}


SPOTS = {
    Kind.ATTACK: Spot.FIELD,
    Kind.TRANSFER: Spot.TRANSFER,
    Kind.SHOW: Spot.SHOW,
    Kind.SWAP: Spot.TALON,
}


def target_of(move):
    return SPOTS.get(move.kind, move.target)


def sit(driver, position=None, seat=0, seed=1, **settings):
    """Starts a solo game, from a record's last position if one is given."""
    app = driver.app
    if not app.scenes:
        app.go.menu()
    driver.sit(GameSpec(Settings(**settings), (), seed, position, seat))
    driver.wait(0.4, QUICK_FRAME)
    return Seat(driver)


class Seat:
    def __init__(self, driver):
        self.driver = driver
        self.scene = driver.app.scene
        self.board = self.scene.board
        self.session = self.scene.session

    @property
    def log(self):
        return [str(move) for _, move in self.session.public.log]

    @property
    def prompt(self):
        return self.board.dressing.cue.words

    def place(self, card):
        """A point on the part of a card that shows in a hand."""
        card = parse_card(card) if isinstance(card, str) else card
        pose = self.board.poses[card]
        points = [
            (round(pose.x + across * pose.height / 40), round(pose.y + down * pose.height / 10))
            for down in (-2, -4)
            for across in range(-14, 14)
        ]
        own = [point for point in points if self.scene.pointer.card_at(point) == card]
        return own[len(own) // 4] if own else pose.rect.center

    def spot(self, target):
        if isinstance(target, int):
            return self.board.poses[target].rect.center
        open_now = spots(self.board.picture, self.board.dressing.touch, self.board.geometry)
        return open_now[target].rect.center if target in open_now else self.middle

    @property
    def middle(self):
        return tuple(map(round, self.board.geometry.middle))

    def pick_up(self, card):
        x, y = self.place(card)
        self.driver.move((x, y))
        self.driver.down((x, y))
        self.driver.move((x, y - 30), (1, 0, 0))

    def carry_to(self, point):
        """Brings the centre of the held card to the point; returns where the pointer then is."""
        self.driver.move(point, (1, 0, 0))
        x, y = self.scene.controller.held_at
        pointer = round(2 * point[0] - x), round(2 * point[1] - y)
        self.driver.move(pointer, (1, 0, 0))
        return pointer

    def drag(self, card, target):
        """`target` is a `Spot`, a card on the table or a point."""
        self.pick_up(card)
        target = parse_card(target) if isinstance(target, str) else target
        self.driver.up(self.carry_to(target if isinstance(target, tuple) else self.spot(target)))

    def make(self, move):
        if move.cards:
            self.drag(move.cards[0], target_of(move))
        else:
            self.driver.press(BUTTONS[move.kind])

    def take_turn(self):
        """Makes a sensible move if the game waits for this seat; true if it did."""
        view = self.scene.controller.view
        ready = view and view.public.turn == view.seat and self.board.caught_up
        if ready and (move := casual_move(view)) and self.scene.controller.may(move):
            self.make(move)
            return True
        return False

    def play_on(self, until, seconds=900):
        for _ in range(round(seconds / QUICK_FRAME)):
            if until():
                return
            self.take_turn()
            self.driver.wait(QUICK_FRAME, QUICK_FRAME)
        raise TimeoutError(f"stuck at {self.prompt!r} after {self.log[-3:]}")

    def has_no_stuck_card(self):
        """Once things settle, every card of the live hand lies in the hand, and none is held."""
        self.driver.wait(2, QUICK_FRAME)
        touch, view = self.board.dressing.touch, self.session.view
        resting = not touch.held_at and not touch.pending
        return resting and sum(1 << card for card in self.scene.controller.in_hand) == view.hand
