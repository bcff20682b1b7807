"""Table talk at a PureTable."""

from tests.support.pure import ANN


def hear(table, typed):
    return table.game.hear(table.table or table.game.open(table.settings, None, 0), typed)


def say(table, typed, by=ANN):
    return table.do(hear(table, typed), by)
