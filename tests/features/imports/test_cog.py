from tests.support.scripted import scripted
from tests.support.workbooks import xlsx


async def test_an_uploaded_workbook_is_previewed_and_imported(tmp_path):
    file = tmp_path / "in.xlsx"
    file.write_bytes(xlsx(Fichas=[["Usuario", "Saldo"], ["410000000000000111", 700]]))
    async with scripted() as play:
        preview = (await play(f"admin: /casino import file:{file}")).text
        assert "Workbook: 1 balance, holding 700 in all" in preview
        assert "Check `Usuario` and `Saldo`" in preview
        assert not (await play("admin: press Import")).refused
