"""The felt's HTML, which carries the translations of all that the page says by itself."""

import html
import re
from dataclasses import dataclass
from functools import lru_cache

import orjson

from bot.language import ENGLISH, Language, _, speaking


@dataclass(frozen=True)
class PageWords:
    sentences: dict[str, str]
    """Translations by their English. As in gettext, a context and the character 4 may come before it."""
    plurals: dict[str, dict[str, str]]
    """Translations by their English singular, and then by plural category, such as "few"."""
    separators: dict[str, str]
    """What a number has in place of English's "," and "."."""


@lru_cache(maxsize=16)
def page_in(language: Language, english: bytes, sentences: bytes) -> bytes:
    """Translate index.html. `sentences` is sentences.json, in which the build lists what the page says."""
    if language is ENGLISH:
        return english
    words = orjson.dumps(_words(language, sentences)).decode().replace("<", "\\u003c")
    with speaking(language):
        advice = _("The felt needs JavaScript. The table's card in Discord plays without it.")
    script = f'<script type="application/json" id="words">{words}</script>'
    end = f"<noscript>{html.escape(advice, quote=False)}</noscript>{script}"
    page = english.decode().replace('lang="en"', f'lang="{str(language.locale).replace("_", "-")}"')
    return re.sub("<noscript>.*</noscript>", lambda _found: end, page).encode()


def _words(language: Language, sentences: bytes) -> PageWords:
    catalogue = language.catalogue
    words = PageWords({}, {}, {mark: mark.translate(language.separators) for mark in ",."})
    # A browser knows a number's plural category, while gettext needs a number. These cover every category.
    examples = {language.locale.plural_form(count): count for count in (1_000_000, *range(200))}
    for sentence, context in orjson.loads(sentences):
        if isinstance(sentence, list):
            singular, plural = sentence
            words.plurals[singular] = {
                form: catalogue.ngettext(singular, plural, count) for form, count in examples.items()
            }
        elif context:
            words.sentences[f"{context}\x04{sentence}"] = catalogue.pgettext(context, sentence)
        else:
            words.sentences[sentence] = catalogue.gettext(sentence)
    return words
