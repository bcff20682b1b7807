"""Every command, option, setting and metric that a release offered is still offered."""

import pytest

from tests.released import surface
from tests.released.adapter import empty_world
from tests.released.monitoring import monitoring
from tests.released.recordings import RELEASES, breaks, recorded


def assert_kept(name, today):
    assert RELEASES
    for release in RELEASES:
        assert breaks(recorded(release, name), today) == [], release


async def test_slash_commands_keep_their_options_and_choices():
    async with empty_world() as world:
        assert_kept("slash-commands", surface.slash_commands(world.synced_commands()))


def test_shell_commands_keep_their_flags_and_arguments():
    assert_kept("shell-commands", surface.shell_commands())


def test_settings_keep_their_names_and_defaults():
    assert_kept("settings", surface.settings())


def test_a_script_plays_as_it_did():
    assert_kept("script-language", surface.script_language())


async def test_health_metrics_and_logs_keep_their_names(tmp_path):
    assert_kept("monitoring", await monitoring(tmp_path))


@pytest.mark.parametrize(
    ("today", "expected"),
    [
        ({"bet": {"required": [], "takes": ["red", "odd"], "type": "text", "help": ""}, "spin": {}}, []),
        ({}, ["bet is gone"]),
        ({"bet": {"required": ["on"], "takes": [], "type": "text"}}, ["bet > takes > red is gone"]),
        ({"bet": {"required": ["at"], "takes": ["red"], "type": "text"}}, ["bet > required > at is new"]),
        ({"bet": {"required": ["on"], "takes": ["red"], "type": 4}}, ["bet > type was 'text', and is 4"]),
    ],
)
def test_only_a_removal_a_change_or_a_new_requirement_is_a_break(today, expected):
    assert breaks({"bet": {"required": ["on"], "takes": ["red"], "type": "text"}}, today) == expected
