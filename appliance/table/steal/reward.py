"""What a player who was right does without the matching card, or with printed cards."""

from appliance.rules.seats import NAMES
from appliance.rules.steal import legal, moves, strategy
from appliance.rules.steal.cards import HEIST, LASSO
from appliance.rules.steal.moves import Move
from appliance.rules.steal.state import State
from appliance.table.computer.skill import Mind
from appliance.table.prompts.pick_in_steps import narrow
from appliance.table.steal import words
from appliance.table.view import Face

UNANSWERED = moves.NoCard()  # this very one comes back if time runs out


async def choose_reward(state: State, seconds: float) -> Move:
    def kind(move: Move) -> Face:
        match move:
            case moves.Placed():
                return Face("Placed", f"In my {state.asked.difficulty} row")
            case moves.Lasso():
                return Face(LASSO.title(), "Take one card")
            case moves.Heist():
                return Face(HEIST.title(), "Take a whole set")
        return Face("No card" if state.printed else "Keep it")

    def plan(mind: Mind) -> Move:
        if state.printed:  # a stand-in has no printed hand, so it goes by the odds
            return moves.Placed() if mind.rng.random() < 0.6 else moves.NoCard()
        return strategy.best_raid(state)

    options = legal.legal_moves(state)
    return await narrow(
        state.answering,
        options if state.printed else [*options[1:], options[0]],
        [
            ("What did you play?" if state.printed else "Play a wildcard?", kind),
            ("Whose mat?", _rival),
            ("Take what?", _loot),
        ],
        default=UNANSWERED,
        seconds=seconds,
        plan=plan,
    )


def _rival(move: Move) -> Face:
    assert isinstance(move, moves.Lasso | moves.Heist)
    return Face(NAMES[move.rival], seat=move.rival)


def _loot(move: Move) -> Face:
    assert isinstance(move, moves.Lasso | moves.Heist)
    price = 1 if isinstance(move, moves.Lasso) else move.card_set.size
    return Face(words.loot(move).capitalize(), f"Costs {words.cards(price)}")
