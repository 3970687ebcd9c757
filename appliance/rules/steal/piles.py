"""Moves cards from place to place. Nothing else does, so no card is made or lost."""

from dataclasses import replace

from appliance.maths.answers import Card
from appliance.questions.question import DIFFICULTIES
from appliance.rules.game import chance
from appliance.rules.seats import Seat
from appliance.rules.steal.cards import UNSEEN, in_order
from appliance.rules.steal.state import Place, Player, State, Transfer

DECK, DISCARDS = Place("deck"), Place("discards")


def hand_of(seat: Seat) -> Place:
    return Place("hand", seat)


def cards_at(state: State, place: Place) -> tuple[Card, ...]:
    if place.seat is None:
        return state.deck if place == DECK else state.discards
    player = state.player(place.seat)
    return player.hand if place.row is None else player.mat[DIFFICULTIES.index(place.row)]


def transfer(state: State, source: Place, target: Place, card: Card | None = None) -> State:
    """Move `card`, or else the top card. Of printed cards, only those on mats are tracked."""
    if _tracked(state, source):
        cards = list(cards_at(state, source))
        card = cards.pop(-1 if card is None else cards.index(card))
        state = _with_cards(state, source, tuple(cards))
    card = card or UNSEEN
    if _tracked(state, target):
        state = _with_cards(state, target, (*cards_at(state, target), card))
    return replace(state, transfers=(*state.transfers, Transfer(card, source, target)))


def from_deck(state: State, target: Place, count: int = 1) -> State:
    """Draw up to `count` cards, refilling the deck from the discards when it runs out."""
    for _ in range(count):
        if not state.deck and state.discards:
            rng, seed = chance(state.seed)
            deck = tuple(rng.sample(state.discards, len(state.discards)))
            state = replace(state, deck=deck, discards=(), seed=seed)
        if state.deck or state.printed:
            state = transfer(state, DECK, target)
    return state


def with_player(state: State, player: Player) -> State:
    return replace(state, players=tuple(player if p.seat == player.seat else p for p in state.players))


def _tracked(state: State, place: Place) -> bool:
    return place.pile == "mat" or not state.printed


def _with_cards(state: State, place: Place, cards: tuple[Card, ...]) -> State:
    if place.seat is None:
        return replace(state, deck=cards) if place == DECK else replace(state, discards=cards)
    player = state.player(place.seat)
    if place.row is None:
        return with_player(state, replace(player, hand=in_order(cards)))
    mat = tuple(cards if row == place.row else old for row, old in zip(DIFFICULTIES, player.mat, strict=True))
    return with_player(state, replace(player, mat=mat))
