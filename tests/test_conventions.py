"""Rules about the source that no linter knows."""

import ast
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
MAY_SEND = ("bot/ui/delivery/", "bot/ops/doctor/", "bot/engine/")
"""The last cannot import Discord, and its physics sends discs."""
SENDS = {"send", "reply", "send_message", "create_dm", "create_webhook", "get_partial_messageable", "forward"}


def trees(*folders):
    for file in (file for folder in folders for file in (ROOT / folder).rglob("*.py")):
        yield file.relative_to(ROOT).as_posix(), ast.parse(file.read_text(encoding="utf-8"))


def sends(tree):
    """A follow-up is let through if it is private."""

    def is_private(call):
        return "followup" in ast.unparse(call.func) and "ephemeral=True" in map(ast.unparse, call.keywords)

    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    return [call.lineno for call in calls if getattr(call.func, "attr", "") in SENDS and not is_private(call)]


def late_wiring(tree):
    """Assignments to a part of the bot, from outside it."""
    targets = (target for node in ast.walk(tree) if isinstance(node, ast.Assign) for target in node.targets)
    parts = (
        r"(self\.|simulation\.|world\.)?(bot|tables|daily|tournaments)\.[\w.]+|self\.(router|presenter|painter)\.\w+"
    )
    return [target.lineno for target in targets if re.fullmatch(parts, ast.unparse(target))]


def loose_negatives(tree):
    """Phrases that are said to be absent, without `tests.wording.said`."""
    absent = (node.left for node in ast.walk(tree) if isinstance(node, ast.Compare) and type(node.ops[0]) is ast.NotIn)
    return [n.lineno for n in absent if isinstance(n, ast.Constant) and re.search("[a-z] [a-z]", str(n.value))]


@pytest.mark.parametrize(
    ("check", "folders", "but", "offender"),
    [
        (sends, ("bot", "cogs"), MAY_SEND, "press.interaction.followup.send(view=view)"),
        (late_wiring, ("bot", "cogs"), (), "daily.mornings.post = posts.morning"),
        (loose_negatives, ("tests",), (), "assert 'no such table' not in answer"),
    ],
    ids=["only delivery and the doctor send", "objects are whole", "absent words are real ones"],
)
def test_the_source_keeps_to(check, folders, but, offender):
    assert check(ast.parse(offender)) == [1]
    assert [
        (name, lines) for name, tree in trees(*folders) if not name.startswith(but) and (lines := check(tree))
    ] == []
