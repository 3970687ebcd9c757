"""The game's picture in the lobby: a fan of cards."""

from appliance.display.cards import card_shaped, draw_card
from appliance.display.drawing.canvas import Canvas

_SHOW_CARDS = ("7", "inf", "lasso", "skull", "heist", "dne", "12")


def emblem(canvas: Canvas) -> None:
    for number, (card, place) in enumerate(
        zip(_SHOW_CARDS, canvas.columns(7, canvas.width / 60), strict=True)
    ):
        droop = (number - 3) ** 2 * canvas.height / 48
        draw_card(card_shaped(place.part(0, droop, place.width, place.height * 0.8)), card)
