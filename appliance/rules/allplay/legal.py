"""Which moves a state allows, and who may steal or lasso."""

from appliance.questions.question import DIFFICULTIES, Question
from appliance.rules.allplay import moves
from appliance.rules.allplay.moves import Move
from appliance.rules.allplay.state import Desk, State
from appliance.rules.seats import SEATS, Seat

FEWEST_TO_GO_UP = 3  # choices left; with two, a steal would be the toss of a coin


def legal_moves(state: State) -> tuple[Move, ...]:
    """The moves open to the players. Questions, the bell and the teacher's moves come from outside."""
    match state.phase:
        case "solve":
            choosing = (moves.Choose(desk.seat, choice) for desk in state.desks for choice in _open(desk))
            return (*choosing, moves.Mark())
        case "race":
            return (*map(moves.Buzz, may_steal(state)), moves.TimeUp())
        case "steal":
            assert state.stealing.answering
            return tuple(map(moves.Answer, _open(state.stealing.desk(state.stealing.answering))))
        case "solutions" | "won":
            return (moves.MoveOn(),)
        case "lasso":
            return (moves.Lasso(),)
        case "offer":
            return (moves.TimeUp(),)
        case "ask" | "over":
            return ()


def is_legal(state: State, move: Move) -> bool:
    if state.phase == "over":
        return False
    match move:
        case moves.Ask(questions):
            return state.phase == "ask" and _suit(questions, len(state.seats))
        case moves.Offer(questions):
            return state.phase == "offer" and _suit(questions, len(need_stand_ins(state)))
        case moves.Choose(seat, choice):
            return state.phase == "solve" and seat in state.seats and choice in _open(state.desk(seat))
        case moves.Mark(rulings):
            return state.phase == "solve" and all(seat in state.seats for seat, _ in rulings)
        case moves.Answer(choice):
            return moves.Answer(choice) in legal_moves(state)
        case moves.SitDown(seat):
            is_free = state.player(seat).computer if seat in state.seats else seat in SEATS
            return state.phase == "ask" and is_free
        case moves.Bell():
            return not state.bell
        case moves.CorrectMat(seat, row, change):
            if seat not in state.seats or state.phase not in ("ask", "solve", "solutions") or state.finished:
                return False
            return state.player(seat).mat[DIFFICULTIES.index(row)] + change >= 0
        case moves.EndGame():
            return True
    return move in legal_moves(state)


def going_up(state: State) -> Desk | None:
    """The missed question that everybody may try: that of the player nearest to winning."""
    if state.row == "hard" or not any(any(player.mat) and not player.computer for player in state.players):
        return None
    missed = (desk for desk in map(state.desk, state.nearest_first()) if desk.right is False)
    return next((desk for desk in missed if desk.choices_left >= FEWEST_TO_GO_UP), None)


def need_stand_ins(state: State) -> tuple[Seat, ...]:
    """The seats that are on another course than the question that is going up."""
    desk = going_up(state)
    assert desk
    course = state.player(desk.seat).learner.course
    return tuple(player.seat for player in state.players if player.learner.course != course)


def may_steal(state: State) -> tuple[Seat, ...]:
    """Those who have a card to lose, have not tried, and still have a choice to make."""
    return tuple(
        desk.seat
        for desk in state.stealing.desks
        if any(state.player(desk.seat).mat) and desk.right is None and desk.choices_left > 1
    )


def lasso_due(state: State) -> Seat | None:
    return next((seat for seat in state.order if state.player(seat).run >= state.preset.lasso_run), None)


def lasso_victim(state: State, seat: Seat) -> Seat | None:
    """The leader, if they are ahead of this seat. Computer players leave people alone."""
    leader = state.nearest_first()[0]
    spared = state.player(seat).computer and not state.player(leader).computer
    return leader if state.short(leader) < state.short(seat) and not spared else None


def _open(desk: Desk) -> list[int | None]:
    return [*(index for index in range(len(desk.question.choices)) if index not in desk.struck), None]


def _suit(questions: tuple[Question, ...], count: int) -> bool:
    return len(questions) == count and all(
        len(question.choices) > max(1, question.answer) for question in questions
    )
