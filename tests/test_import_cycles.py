from graphlib import TopologicalSorter

import grimp


def test_no_modules_import_each_other():
    """A cycle raises CycleError, which names its modules. Imports that are only for types count too."""
    graph = grimp.build_graph("bot", "cogs", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("bot.core.chips") < order.index("bot.app")
