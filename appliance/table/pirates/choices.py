"""How a captain's moves look as options, and reading a card that was typed."""

from dataclasses import replace

from appliance.errors import MathtableError
from appliance.rules.pirates import fights, moves, shop, words
from appliance.rules.pirates.cards import read_card
from appliance.rules.pirates.moves import Move
from appliance.rules.pirates.odds import chance_of_treasure
from appliance.rules.pirates.options import legal_moves
from appliance.rules.pirates.state import Phase, State
from appliance.rules.seats import NAMES, Seat
from appliance.table.prompts.pick import MistypedError, Option
from appliance.table.view import Face


def options(state: State) -> list[Option[Move]]:
    return [Option(move, _face(state, move)) for move in legal_moves(state)]


def read_course(state: State, text: str) -> Move:
    squares = {state.card_at(square): square for square in state.reachable}
    try:
        return moves.Aim(state.turn, squares[read_card(text)])
    except (MathtableError, KeyError):
        raise MistypedError(f"First name a card: {', '.join(card.text for card in squares)}.") from None


def goal(state: State) -> str:
    """What the captain whose turn it is must do to win."""
    captain, needed = state.mover, state.preset.cannons_to_attack
    if fights.may_attack(captain, state.preset):
        return "The monster is in range. Beat it to take the treasure!"
    if fights.is_armed(captain, state.preset):
        return "Sail up beside the monster, then attack it."
    if not captain.cannons:
        return "You need a cannon to face the monster."
    return f"Your cannons total {sum(captain.cannons)}. You need {needed} to face the monster."


def situation(state: State) -> str:
    """What the acting captain should know, outside the choosing and building of a card."""
    if state.phase is Phase.RALLY:
        odds = _odds(state, (*state.party, state.actor))
        return f"{words.prompt(state)} Together you have a {odds}. Lose, and you all go home."
    if state.phase is Phase.PARLEY:
        return "Help an ally, or change coins and gems at the bank."
    if state.phase is Phase.LOOT:
        debt = state.debts[0]
        due = min(debt.owed, state.captain(debt.debtor).loot)
        return f"Take {due} from {NAMES[debt.debtor]}." if debt.creditor else f"Pay the monster {due}."
    if state.steps_bought:
        return "Buy another step, or stop there."
    if state.phase is Phase.SHOP and not shop.purchases(state.mover, state.card, state.preset):
        return f"{state.card.purchase(state.preset)}, but {_why_no_sale(state)}."
    return f"{words.prompt(state)}."


def _why_no_sale(state: State) -> str:
    card, preset = state.card, state.preset
    if shop.purchases(replace(state.mover, coins=card.price(preset), gems=card.price(preset)), card, preset):
        return "you cannot afford that"
    return "you have none to improve" if card.upgrades else "your ship is full"


def _odds(state: State, party: tuple[Seat, ...]) -> str:
    return f"{chance_of_treasure(state, party):.0%} chance"


def _face(state: State, move: moves.Choice) -> Face:
    label = words.label(state, move)
    match move:
        case moves.Aim(square=square):
            rivals = state.occupants(square)
            return Face(label, latex=state.card_at(square).latex, seat=rivals[0] if rivals else None)
        case moves.Attack(seat, together=True):
            return Face("Call allies", _odds(state, (seat, *fights.allies(state))))
        case moves.Attack(seat):
            return Face("Attack!", _odds(state, (seat,)))
    return Face(label)
