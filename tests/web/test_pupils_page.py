"""The pupils' page, in Chromium."""

import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest
from playwright.sync_api import expect

from appliance.questions.question import Choice, Question, Slip, Step
from appliance.records.classes.store import Classes
from appliance.records.database import FILE_NAME
from tests.web.served import NAME, eventually


def joined(browser, box, name=None, **options):
    page = browser.open(f"{box.url}/#{box.room.key}", **options)
    page.get_by_role("button", name=name or "Join the game", exact=True).click()
    expect(page.get_by_role("heading", name="You’re in")).to_be_visible()
    return page


def name_on(page):
    return page.locator(".me").inner_text()


def chosen(page):
    return page.locator('.choice[aria-pressed="true"]')


def choose(page, index):
    page.locator("button.choice").nth(index).click()
    expect(page.locator("button.choice").nth(index)).to_have_attribute("aria-pressed", "true")


def test_a_pupil_scans_taps_answers_and_sees_their_mark(box, browser):
    right, wrong = joined(browser, box), joined(browser, box)
    assert not right.evaluate("isSecureContext")
    box.begin()
    choose(right, box.key(name_on(right)))
    choose(wrong, (box.key(name_on(wrong)) + 1) % 3)
    box.until("marks")
    expect(right.locator(".verdict.right")).to_be_visible()
    expect(right.get_by_role("heading", name="wins a card!")).to_be_visible()
    expect(wrong.get_by_role("heading", name="Not this time")).to_be_visible()
    expect(wrong.locator(".method li").first).to_be_visible()
    wrong.get_by_role("button", name="Got it").click()
    expect(wrong.get_by_role("button", name="Waiting for the others")).to_be_disabled()
    box.until("round", seconds=5)


@pytest.mark.slow
def test_the_keyboard_alone_is_enough_and_a_wrong_code_says_so(box, browser):
    page = browser.open(box.url, "laptop")
    expect(page.get_by_label("Room code")).to_be_focused()
    page.keyboard.type("0000\n")
    expect(page.get_by_role("alert")).to_contain_text("That is not the room code")
    page.keyboard.type(f"{box.room.code}\n")
    expect(page.get_by_role("button", name="Join the game")).to_be_visible()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="You’re in")).to_be_focused()
    box.begin()
    expect(page.get_by_role("heading", name="Round 1")).to_be_focused()
    expect(page.locator("button.choice").first).to_be_visible()
    page.keyboard.press("b")
    expect(page.get_by_text("B is locked in")).to_be_visible()
    page.get_by_role("button", name="Bonus").press("Enter")
    page.keyboard.press("c")
    expect(page.get_by_text("C is locked in")).to_be_visible()
    assert [reply.choice for reply in box.room.round.replies.values()] == [1, 2]


def test_a_pupil_reloads_goes_offline_and_returns_as_themself(box, browser):
    page = joined(browser, box)
    name = name_on(page)
    box.begin()
    choose(page, 0)
    page.reload()
    expect(chosen(page)).to_contain_text("A")
    page.context.set_offline(True)
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    page.locator("button.choice").nth(1).click()
    expect(page.get_by_text("Sending")).to_be_visible()
    expect(chosen(page)).to_have_count(0)  # it is not shown as taken until it has been
    page.context.set_offline(False)
    expect(chosen(page)).to_contain_text("B")
    box.until("marks")
    expect(page.locator(".verdict")).to_be_visible()
    assert (name_on(page), len(box.room.members), box.state.papers[0].chosen) == (name, 1, 1)


def test_the_server_is_killed_in_mid_round(box, browser):
    early, late = joined(browser, box), joined(browser, box)
    names = [name_on(early), name_on(late)]
    box.begin()
    choose(early, box.key(names[0]))
    expect(late.locator("button.choice").first).to_be_visible()
    box.host.server.process.kill()
    choose(late, box.key(names[1]))
    eventually(lambda: all(map(box.room.is_online, box.room.members)))
    box.until("marks", seconds=5)
    for page, name in zip((early, late), names, strict=True):
        expect(page.locator(".verdict.right")).to_be_visible()
        assert name_on(page) == name


@contextmanager
def playing(port):
    """`mathtable play --web`, until it is killed."""
    arguments = ["play", "--web", "--listen", f"127.0.0.1:{port}", "--size", "800x480"]
    game = subprocess.Popen([sys.executable, "-m", "appliance", *arguments], stderr=subprocess.DEVNULL)
    try:
        yield
    finally:
        game.kill()
        game.wait()


def test_the_game_is_killed_in_mid_round(serve, browser, data):
    data.mkdir()
    settings = (
        f'[web]\nnames = ["{NAME}"]\n[presets.allplay.quick]\ntimers = [300, 300, 300]\nsolution = 120\n'
    )
    (data / "settings.toml").write_text(settings)
    box = serve()
    early, late = joined(browser, box), joined(browser, box)
    names = [name_on(early), name_on(late)]
    box.begin()
    right, wrong = box.key(names[0]), abs(box.key(names[1]) - 1)
    box.close()
    with playing(box.port):
        choose(early, right)
    expect(late.get_by_text("Reconnecting")).to_be_visible()  # the server has gone with its game
    with playing(box.port):
        choose(late, wrong)
        expect(late.get_by_role("heading", name="Not this time")).to_be_visible()
        expect(early.locator(".verdict.right")).to_be_visible()
    assert [name_on(early), name_on(late)] == names
    with closing(sqlite3.connect(data / FILE_NAME)) as journal:
        assert journal.execute("SELECT guest, correct FROM answers").fetchall() == [
            (names[0], 1),
            (names[1], 0),
        ]


def test_names_and_questions_stay_text(serve, browser, data):
    text, classes = '<img src=x onerror="alert(1)" style="x">&amp;', Classes(data / FILE_NAME)
    classes.choose(classes.add(text, [text]).id)
    box = serve(play={"bank": False, "packs": ("own",)})
    choices = (Choice(text), Choice(f"{text}!", slip=Slip("", text)))
    question = Question(text, text, "", "", "", "easy", text, "own", text, (Step(text),), choices=choices)
    box.players.stage.own_questions = lambda _: [question]
    page = joined(browser, box, text)
    box.begin()
    choose(page, 1 - box.key(text))
    box.until("marks")
    for place in (".me", ".sheet", ".answer.right .content", ".slip", ".method h2", ".method li"):
        expect(page.locator(place)).to_have_text(text)
    assert page.locator("img").count() == 0


def test_a_counting_solution_has_no_heading_to_read(serve, browser):
    box = serve(play={"course": "counting", "topics": ("adding",)})
    page = joined(browser, box)
    box.begin()
    choose(page, (box.key(name_on(page)) + 1) % 2)
    box.until("marks")
    expect(page.locator(".method li").first).to_be_visible()
    assert page.locator(".method h2").count() == 0
