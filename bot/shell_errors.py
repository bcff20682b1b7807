"""Ending a shell command with one sentence, when the cause is the user's to mend."""

from collections.abc import Iterator
from contextlib import contextmanager

import click

from bot.core.refusal import Refusal
from bot.store.driver import StoreError


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except (Refusal, StoreError, OSError) as error:
        raise click.ClickException(str(error)) from None
