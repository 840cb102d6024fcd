"""The hidden JSON files in which an output folder remembers what was written there."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from punchboard.files import is_plain_file

_FORMAT = 1
_MOST_BYTES = 100_000_000


def record_bytes(entries: Mapping[str, Any]) -> bytes:
    return (json.dumps({"format": _FORMAT, **entries}, indent=1) + "\n").encode("ascii")


def read_record(file: Path) -> dict[str, Any]:
    """Empty if it is missing or damaged. Its values are unchecked: it may have come with a stranger's kit."""
    try:
        if not is_plain_file(file) or file.stat().st_size > _MOST_BYTES:
            return {}
        record = json.loads(file.read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    return record if isinstance(record, dict) and record.get("format") == _FORMAT else {}
