"""The pupils' page, in Chromium."""

from playwright.sync_api import expect


def joined(browser, box, name=None, **options):
    page = browser.open(f"{box.url}/#{box.room.key}", **options)
    page.get_by_role("button", name=name or "Join the game", exact=True).click()
    expect(page.get_by_role("heading", name="You’re in")).to_be_visible()
    return page


def name_on(page):
    return page.locator(".me").inner_text()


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
