"""Discord's limits on a Components V2 message."""

from benchmarks.standin.strictness import is_invalid


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", []))
        yield from walk([component[key] for key in ("accessory", "component") if key in component])


def check_components(components):
    found = list(walk(components))
    assert len(found) <= 40
    assert not is_invalid(components), components
    assert sum(len(c.get("content", "")) for c in found) <= 4000
    ids = [c["custom_id"] for c in found if "custom_id" in c]
    assert len(ids) == len(set(ids)), ids
    assert all(1 <= len(custom_id) <= 100 for custom_id in ids)
    for component in found:
        assert len(component.get("label") or "") <= 80, component
        assert len(component.get("placeholder") or "") <= 150
        if component["type"] == 1:
            assert 1 <= len(component["components"]) <= 5
        if component["type"] == 3:
            options = component["options"]
            assert 1 <= len(options) <= 25
            assert len({option["value"] for option in options}) == len(options)
            assert sum(bool(option.get("default")) for option in options) <= component["max_values"] <= len(options)
            assert all(len(o.get(key) or "") <= 100 for o in options for key in ("label", "value", "description"))
        for item in component.get("items", []):
            assert 0 < len(item["description"]) <= 1024
