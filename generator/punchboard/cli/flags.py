"""Lets a command take a whole group of options as one parameter. Typer itself reads only flat signatures."""

import dataclasses
import inspect
from collections.abc import Callable, Sequence
from functools import wraps
from typing import Annotated, Any, NamedTuple, get_args, get_origin


class FlagGroup(NamedTuple):
    """`collect` is given the value of each parameter by name, and makes what the command receives."""

    parameters: Sequence[inspect.Parameter]
    collect: Callable[..., object]

    @classmethod
    def of(cls, record: Any) -> "FlagGroup":
        """One option for each field of a dataclass."""
        fields = dataclasses.fields(record)
        return cls([parameter(field.name, field.type, field.default) for field in fields], record)


def parameter(name: str, annotation: Any, default: Any) -> inspect.Parameter:
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=annotation)


def flattened(command: Callable[..., None]) -> Callable[..., None]:
    """The command as Typer must see it: each parameter annotated with a FlagGroup gives way to the group's options."""
    groups: dict[str, FlagGroup] = {}
    flat: list[inspect.Parameter] = []
    for name, given in inspect.signature(command).parameters.items():
        extras = get_args(given.annotation) if get_origin(given.annotation) is Annotated else ()
        if extras and isinstance(extras[-1], FlagGroup):
            groups[name] = extras[-1]
            flat += groups[name].parameters
        else:
            flat.append(given.replace(kind=inspect.Parameter.KEYWORD_ONLY))

    @wraps(command)
    def run(**values: Any) -> None:
        collected = {}
        for name, group in groups.items():
            collected[name] = group.collect(**{each.name: values.pop(each.name) for each in group.parameters})
        command(**values, **collected)

    run.__signature__ = inspect.Signature(flat)  # type: ignore[attr-defined]
    run.__annotations__ = {each.name: each.annotation for each in flat}
    return run
