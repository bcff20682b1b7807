from bot.features.imports.messages import exported, import_preview, offer_export
from bot.features.imports.readers.reading import read_sheet
from bot.features.imports.readers.rows import Where
from bot.language import speaking
from bot.text.formatting import ChipName
from tests.support.made_up import left_in_english, made_up_language

BALANCES = ["-5", "inf", "4" + "0" * 12, "2500.5"]
ROWS = "".join(f"7,41000000000000011{n},Ann,{balance},x\n" for n, balance in enumerate(BALANCES))
FILE = f"guild,who,name,coins,note\n{ROWS}8,410000000000000111,Bob,1,x\n"


def test_imports_and_exports_go_through_the_catalogue():
    sheet = read_sheet([("file", FILE.encode())], 7)
    with speaking(made_up_language()):
        preview, offer = import_preview(sheet), offer_export("ledger")
        shown = [preview.text, *preview.answers, offer.text, offer.rows[0][0].label]
        shown += [exported(b"", ChipName(), what).text for what in ("ledger", "balances")]
        shown += [str(Where("file", unit, 2)) for unit in ("row", "line", "entry", "user")]
    assert left_in_english(" ".join(shown)) == []
