"""The smallest workbooks that hold given rows. A cell is text, a number, or the XML that `Raw` wraps."""

import io
import zipfile
from xml.sax.saxutils import escape

_RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


class Raw(str):
    pass


def xlsx(hidden=(), **sheets):
    def cell(value):
        if isinstance(value, str):
            return f'<c t="inlineStr"><is><t>{escape(value)}</t></is></c>'
        return f"<c><v>{value}</v></c>"

    listed = "".join(
        f'<sheet name="{name}" r:id="{name}" state="{"hidden" if name in hidden else "visible"}"/>'
        for name in sheets
    )
    related = "".join(
        f'<Relationship Id="{name}" Type="{_RELATIONS}/worksheet" Target="worksheets/{name}.xml"/>'
        for name in sheets
    )
    parts = {
        "[Content_Types].xml": "<Types/>",
        "_rels/.rels": f'<Relationships><Relationship Type="{_RELATIONS}/officeDocument" '
        'Id="book" Target="xl/workbook.xml"/></Relationships>',
        "xl/workbook.xml": f'<workbook xmlns:r="{_RELATIONS}"><sheets>{listed}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{related}</Relationships>",
    }
    for name, rows in sheets.items():
        data = _rows("row", rows, cell)
        parts[f"xl/worksheets/{name}.xml"] = f"<worksheet><sheetData>{data}</sheetData></worksheet>"
    return zipped(parts)


def ods(**sheets):
    def cell(value):
        if isinstance(value, str):
            text = f"<text:p>{escape(value)}</text:p>"
            return f'<table:table-cell office:value-type="string">{text}</table:table-cell>'
        return f'<table:table-cell office:value-type="float" office:value="{value}"/>'

    tables = "".join(
        f'<table:table table:name="{name}">{_rows("table:table-row", rows, cell)}</table:table>'
        for name, rows in sheets.items()
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:spreadsheet>{tables}</office:spreadsheet>",
        }
    )


def zipped(parts):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return stream.getvalue()


def _rows(tag, rows, cell):
    return "".join(
        f"<{tag}>{''.join(value if isinstance(value, Raw) else cell(value) for value in row)}</{tag}>"
        for row in rows
    )
