from tests.display import looks
from tests.players import Players


def test_the_ring_is_fitted_with_the_buttons_alone_and_remembered(data):
    players = Players(data)
    players.menu("The box", "LED ring", "LEDs", "+10", "+1", "+1", "Done", "Offset", "−1")
    assert (players.scene.headline, players.view.lights.testing) == ("71", True)
    assert looks.flaws(players.view) == []
    players.choose(1, "Done", "Direction", "Anticlockwise", "LEDs", "−10", "Done", "Back")
    assert not players.view.lights.testing
    assert looks.flaws(players.view) == []
    players.power_off()
    ring = Players(data).stage.settings.ring
    assert (ring.leds, ring.offset, ring.direction) == (62, 9, "anticlockwise")
