"""`python -m benchmarks NAME [NAME=NUMBER ...] [--json]` runs the `measure` of `benchmarks/NAME.py`."""

import json
import pkgutil
from importlib import import_module
from typing import Annotated

import typer

import benchmarks

NAMES = [
    module.name for module in pkgutil.iter_modules(benchmarks.__path__) if not module.ispkg and module.name[0] != "_"
]


def main(
    name: Annotated[str, typer.Argument(help=f"all, or one of {', '.join(NAMES)}")],
    sizes: Annotated[list[str] | None, typer.Argument(help="For a shorter or longer run, such as kills=20")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object for each benchmark")] = False,
) -> None:
    if name not in (*NAMES, "all"):
        raise typer.BadParameter(f"choose all, or one of {', '.join(NAMES)}")
    given = {key: int(number) for key, number in (size.split("=") for size in sizes or ())}
    for each in NAMES if name == "all" else [name]:
        figures = {key: round(value, 3) for key, value in import_module(f"benchmarks.{each}").measure(**given).items()}
        typer.echo(
            json.dumps(figures) if as_json else "\n".join([each, *(f"  {k:<44} {v:g}" for k, v in figures.items())])
        )


if __name__ == "__main__":
    typer.run(main)
