"""Cards coming to a mat and leaving it. Each leaves its transfer in the state."""

from dataclasses import replace

from appliance.questions.question import DIFFICULTIES, Difficulty
from appliance.rules.allplay.state import AnyState, Player, State, Transfer
from appliance.rules.seats import Seat


def with_player(state: AnyState, player: Player) -> AnyState:
    return replace(state, players=tuple(player if p.seat == player.seat else p for p in state.players))


def transfer(state: AnyState, row: Difficulty, source: Seat | None, target: Seat | None) -> AnyState:
    for seat, change in ((source, -1), (target, 1)):
        if seat:
            player = state.player(seat)
            mat = tuple(n + change * (each == row) for each, n in zip(DIFFICULTIES, player.mat, strict=True))
            state = with_player(state, replace(player, mat=mat))
    return replace(state, transfers=(*state.transfers, Transfer(row, source, target)))


def win_card(state: AnyState, seat: Seat) -> AnyState:
    """For a right answer, in the round's row."""
    player = state.player(seat)
    right = replace(
        player, right_answers=player.right_answers + 1, right_this_game=player.right_this_game + 1
    )
    return transfer(with_player(state, right), state.row, None, seat)


def forfeit(state: State, seat: Seat) -> State:
    """For a wrong steal, from the fullest row."""
    mat = state.player(seat).mat
    return transfer(state, DIFFICULTIES[mat.index(max(mat))], seat, None)


def lasso(state: State, seat: Seat, victim: Seat) -> State:
    """Take the card that helps most, and then the one that the leader will miss most."""
    rows = [row for row, count in zip(DIFFICULTIES, state.player(victim).mat, strict=True) if count]
    throws = (transfer(state, row, victim, seat) for row in reversed(rows))
    return min(throws, key=lambda after: (after.short(seat), -after.short(victim)))
