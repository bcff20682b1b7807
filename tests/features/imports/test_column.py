from tests.support.scripted import scripted


async def test_the_column_option_settles_an_unclear_import(tmp_path):
    file = tmp_path / "in.csv"
    file.write_text("user_id,gold,gems,xp\n410000000000000111,700,3,9\n")
    async with scripted() as play:
        assert "`gold`, `gems` and `xp`" in (await play(f"admin: /casino import file:{file}")).text
        preview = (await play(f"admin: /casino import file:{file} column:gold, gems")).text
        assert "holding 703 in all" in preview
        assert "Ignored: `xp`" in preview
        assert not (await play("admin: press Import")).refused
