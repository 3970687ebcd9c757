import pytest

from appliance.table.ahead.loader import Loader
from tests.players import Players


@pytest.mark.parametrize("works_ahead", [True, False])
def test_the_first_scene_of_a_game_is_rehearsed_where_the_screen_works_ahead(works_ahead):
    players, rehearsed = Players(play={"game": "allplay"}), []
    players.stage.loader = Loader(ahead=works_ahead)
    players.stage.rehearse = lambda scene: rehearsed.append((scene.name, players.scene.name))
    players.begin(1)
    players.until("deal")
    assert rehearsed == [("deal", "lobby")] * works_ahead
