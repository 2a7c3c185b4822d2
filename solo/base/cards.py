"""Playing cards. A card is a number from 0 to 53, and the higher one acts first."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Card = Annotated[int, Meta(ge=0, le=53)]
Suit = Literal["clubs", "diamonds", "hearts", "spades", "joker"]

SUITS: tuple[Suit, ...] = ("clubs", "diamonds", "hearts", "spades")
RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
JACK = 11
JOKERS = BLACK_JOKER, RED_JOKER = 52, 53
FULL_DECK: tuple[Card, ...] = tuple(range(54))


def is_joker(card: Card | None) -> bool:
    return card in JOKERS


def is_club(card: Card | None) -> bool:
    return card is not None and card < BLACK_JOKER and card % 4 == 0


def suit(card: Card) -> Suit:
    return "joker" if is_joker(card) else SUITS[card % 4]


def rank(card: Card) -> int:
    """2 to 10, then 11 for a Jack up to 14 for an Ace, and 15 for a Joker."""
    return card // 4 + 2


def code(card: Card) -> str:
    """The card as `parse` reads it: `10H`, `QS`, `RJ`."""
    if is_joker(card):
        return "RJ" if card == RED_JOKER else "BJ"
    return RANKS[card // 4] + suit(card)[0].upper()


def parse(text: str) -> Card:
    wanted = text.strip().upper().translate(str.maketrans("♣♦♥♠", "CDHS", " "))
    for card in FULL_DECK:
        if code(card) == ("RJ" if wanted == "JOKER" else wanted):
            return card
    raise ValueError(f"{text!r} is not a card: write it like 7C, 10H, QS or joker")


class Deck(Struct, frozen=True):
    """The cards that remain have no order: chance picks one as it is drawn, so nobody can peek."""

    left: tuple[Card, ...] = FULL_DECK
    dealt: tuple[Card, ...] = ()
    """Drawn this round. The rest of the 54 are discards."""

    def without(self, card: Card) -> "Deck":
        at = self.left.index(card)
        return Deck(self.left[:at] + self.left[at + 1 :], (*self.dealt, card))

    def refilled(self) -> "Deck":
        """The discards shuffled back in, for a deck that has run out."""
        discards = tuple(card for card in FULL_DECK if card not in self.dealt)
        return Deck(discards, self.dealt) if discards else Deck()

    def after_round(self) -> "Deck":
        return Deck() if is_joker(max(self.dealt, default=None)) else Deck(self.left)
