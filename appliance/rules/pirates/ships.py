"""Changes to a captain's place, purse and kit. Each leaves its event in the state."""

from dataclasses import replace

from appliance.rules.pirates.board import CORNERS, Square
from appliance.rules.pirates.cards import Currency, Item, other
from appliance.rules.pirates.events import Paid, Refitted, Sailed, Traded
from appliance.rules.pirates.state import Captain, State
from appliance.rules.seats import Seat


def sail(state: State, seat: Seat, square: Square, *, sent_home: bool = False) -> State:
    captain = state.captain(seat)
    if captain.square == square:
        return state
    latest = max(ship.arrived for ship in state.captains)
    moved = replace(captain, square=square, arrived=latest + 1)
    return state.after(Sailed(seat, captain.square, square, sent_home), moved)


def send_home(state: State, seat: Seat) -> State:
    return sail(state, seat, CORNERS[seat], sent_home=True)


def coins_and_gems(count: int, currency: Currency) -> tuple[int, int]:
    return (count, 0) if currency == "coins" else (0, count)


def pay(state: State, payment: Paid) -> State:
    changed = [
        _gain(state.captain(seat), sign * payment.coins, sign * payment.gems)
        for seat, sign in ((payment.payer, -1), (payment.payee, 1))
        if seat is not None
    ]
    return state.after(payment, *changed)


def trade(state: State, wanted: Currency, count: int) -> State:
    cost = count * state.preset.trade_rate
    captain = _gain(state.mover, *coins_and_gems(count, wanted))
    captain = _gain(captain, *coins_and_gems(-cost, other(wanted)))
    return state.after(Traded(state.turn, wanted, count, cost), captain)


def refit(state: State, seat: Seat, item: Item, before: int, after: int) -> State:
    """Change one item's level, where 0 stands for no item."""
    captain = state.captain(seat)
    levels = list(captain.levels(item))
    if before:
        levels.remove(before)
    if after:
        levels.append(after)
    kit = tuple(sorted(levels, reverse=True))
    captain = replace(captain, cannons=kit) if item == "cannon" else replace(captain, shields=kit)
    return state.after(Refitted(seat, item, before, after), captain)


def _gain(captain: Captain, coins: int, gems: int) -> Captain:
    return replace(captain, coins=captain.coins + coins, gems=captain.gems + gems)
