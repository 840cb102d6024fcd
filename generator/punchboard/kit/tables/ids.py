"""Ids that do not depend on the order of rows, so that a reprint can tell which pieces changed."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from hashlib import blake2s

from punchboard.kit.tables.names import slug


def row_ids(
    keys: Sequence[str], rows: Sequence[Sequence[str]], roles: Mapping[str, int], labels: Sequence[str] = ()
) -> list[str]:
    """The id column if it is unique, else the name's slug. Only rows that are exactly alike share an id."""
    contents = [tuple(row) for row in rows]
    label_of = dict(zip(contents, labels, strict=False))
    distinct = dict.fromkeys(contents)
    # A change of count is not a change of design.
    design = [index for index in range(len(keys)) if index not in (roles.get("count"), roles.get("print"))]
    typed = {row: row[roles["id"]] for row in distinct if row[roles["id"]]} if "id" in roles else {}
    if len(set(typed.values())) < len(typed):
        typed = {}

    def base(row: tuple[str, ...]) -> str:
        name = row[roles["name"]] if "name" in roles else ""
        return slug(name or label_of.get(row) or " ".join(row[index] for index in design)[:40]) or "piece"

    def digest(row: tuple[str, ...], indices: Sequence[int], size: int) -> str:
        cells = sorted((keys[index], row[index]) for index in indices if row[index])
        text = "\0".join(part for cell in cells for part in cell)
        return blake2s(text.encode("utf-8", "replace"), digest_size=size).hexdigest()

    ids = {row: typed.get(row) or base(row) for row in distinct}
    for indices, size in ((design, 3), (range(len(keys)), 8)):
        if len(set(ids.values())) == len(ids):
            break
        sharing = defaultdict(list)
        for row, name in ids.items():
            sharing[name].append(row)
        for name, alike in sharing.items():
            if len(alike) > 1:
                ids.update({row: f"{name}-{digest(row, indices, size)}" for row in alike if row not in typed})
    return [ids[row] for row in contents]
