"""Ending a shell command with one sentence, when the cause is the user's to mend."""

from collections.abc import Iterator
from contextlib import contextmanager

import click

from bot.core.refusal import Refusal
from bot.installed import phrasebook
from bot.store.engines.driver import StoreError
from bot.text.refusals import Coded


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except Refusal as refusal:
        raise refused(refusal) from None
    except (StoreError, OSError) as error:
        raise click.ClickException(str(error)) from None


def refused(why: Coded) -> click.ClickException:
    return click.ClickException(phrasebook().say(why))
