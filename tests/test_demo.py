"""The demo, in a real browser."""

import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium")
pytestmark = [pytest.mark.slow, pytest.mark.skipif(CHROMIUM is None, reason="no chromium on PATH")]
expect.set_options(timeout=40_000)


@contextmanager
def demo_page(height=1400):
    with subprocess.Popen([sys.executable, "-m", "bot", "demo"], stdout=subprocess.PIPE, text=True) as demo:
        try:
            url = next(line.strip() for line in demo.stdout if "http" in line)
            assert url.startswith("http://127.0.0.1:")
            with sync_playwright() as playwright:
                flags = ["--disable-background-networking", "--disable-component-update"]
                browser = playwright.chromium.launch(executable_path=CHROMIUM, args=flags)
                page = browser.new_page(viewport={"width": 400, "height": height})
                page.goto(url)
                yield page
        finally:
            demo.terminate()
    assert demo.returncode == 0


def command(page, name):
    page.get_by_role("textbox", name="Message").press_sequentially(name)
    page.get_by_role("option", name=name).first.click()
    page.get_by_role("button", name="Send").click()


def press(page, label):
    page.get_by_role("log").get_by_role("button", name=re.compile(f"{re.escape(label)}$")).last.click()


def test_a_turn_of_snowp_is_played_and_the_computer_answers_by_itself():
    with demo_page() as page:
        log = page.get_by_role("log")
        press(page, "Play")
        press(page, "Snowp")
        press(page, "Play a computer now")
        expect(log).to_contain_text("Ada's turn")
        press(page, "Aim")
        press(page, "↻ 5°")
        press(page, "Flick")
        expect(log).to_contain_text(re.compile(r"Ada's turn.*Mitten (caught|missed)|Ada cleared", re.DOTALL))
        expect(log.locator("img[alt^='Snowp. Round 1']").first).to_have_js_property("naturalWidth", 960)
        expect(log).not_to_contain_text("unavailable")
        by_hand = page.context.browser.new_page()
        by_hand.goto(log.get_by_role("link", name="Flick by hand").last.get_attribute("href"))
        expect(by_hand.locator("#cards")).to_contain_text("Mitten")


def test_a_die_is_grabbed_in_snip_snap_in_real_time():
    with demo_page() as page:
        log = page.get_by_role("log")
        command(page, "/help")
        for label in ("Snip Snap!", "Play a computer now", "Ready"):
            press(page, label)
        rivals_die = log.get_by_role("button", name=re.compile("[a-z]_bolt")).last
        expect(rivals_die.locator("img")).to_have_js_property("naturalWidth", 128)
        rivals_die.click()
        expect(log).to_contain_text(re.compile(r"Ada (🚫|✅|.*Too late)"))


def test_a_night_starts_with_computers():
    with demo_page(2400) as page:
        log = page.get_by_role("log")
        for label in ("Host a game night", "Join", "Manage", "Fill up to 4 players", "Start"):
            press(page, label)
        expect(log).to_contain_text("Round 1 of 5")
        press(page, "I'm here")
        expect(log).to_contain_text("The bell rings")
        press(page, "All results")
        expect(log).to_contain_text("Ada, 0 points")
