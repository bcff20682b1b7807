"""The codes in the source and the sentences in bot/text must agree, even for refusals seldom seen."""

import ast
import re
import string
from pathlib import Path

from bot.core.refusal import Refusal
from bot.text.formatting import ChipName
from tests.support.refusals import PHRASEBOOK

ROOT = Path(__file__).parents[2]
NODES = [
    node
    for file in (*ROOT.glob("bot/**/*.py"), *ROOT.glob("cogs/**/*.py"))
    for node in ast.walk(ast.parse(file.read_text("utf-8")))
]


def test_each_refusal_has_a_sentence_and_gives_it_its_facts():
    calls = [
        node for node in NODES if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Refusal"
    ]
    assert len(calls) > 150
    for call in calls:
        given = {keyword.arg for keyword in call.keywords}
        first = call.args[0]
        codes = [first.body, first.orelse] if isinstance(first, ast.IfExp) else [first]
        for code in (node.value for node in codes if isinstance(node, ast.Constant)):
            if isinstance(code, str):
                needed = {
                    name
                    for _, name, _, _ in string.Formatter().parse("".join(PHRASEBOOK.sentences[code]))
                    if name
                }
                assert None in given or needed - {"one"} <= given, code


def test_each_sentence_is_used():
    literals = {
        node.value for node in NODES if isinstance(node, ast.Constant) and isinstance(node.value, str)
    }
    migrations = "".join(file.read_text("utf-8") for file in ROOT.glob("bot/store/migrations/**/*.sql"))
    literals |= set(re.findall(r"\w+", migrations))
    literals |= {f"{text}_for_days" for text in literals}
    stems = [text for text in literals if text.endswith("_") and "." in text]
    unnamed = [code for code in PHRASEBOOK.sentences if code not in literals]
    assert [code for code in unnamed if not any(stem in code for stem in stems)] == []


def test_a_bet_or_a_game_is_shown_by_its_label_unless_it_is_to_be_typed():
    prose = {code: re.sub("`[^`]*`", "", "".join(text)) for code, text in PHRASEBOOK.sentences.items()}
    assert [code for code, text in prose.items() if re.search(r"\{(bet|game)\}", text)] == []


def test_an_amount_is_in_the_servers_own_chips_and_typed_text_is_not():
    assert PHRASEBOOK.say(Refusal("below_table_minimum", wallet=1, least=5), ChipName("coins")).startswith(
        "You have 1 coin,"
    )
    assert "`5 chips`" in PHRASEBOOK.say(Refusal("not_an_amount", typed="5 chips"), ChipName("coins"))
