from graphlib import TopologicalSorter

import grimp


def test_no_modules_import_each_other_in_a_circle_even_for_types_alone():
    graph = grimp.build_graph("bot", "cogs", "renderers", "benchmarks", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    order = list(TopologicalSorter(imports).static_order())  # or CycleError, which names the modules
    assert order.index("bot.store.rows") < order.index("bot.app")


def test_nothing_but_the_tests_needs_the_tests():
    graph = grimp.build_graph("bot", "cogs", "renderers", "benchmarks", include_external_packages=True, cache_dir=None)
    assert "discord" in graph.modules and "tests" not in graph.modules
