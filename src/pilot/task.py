"""Asks each model for its answer to each of your cases. Keep it in the folder that has the table of cases."""

import csv
import io
from pathlib import Path

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.model import GenerateConfig

SETTINGS = {}


def rows():
    path = Path(__file__).with_name(SETTINGS["file"])
    if not SETTINGS["delimiter"]:
        from openpyxl import load_workbook

        book = load_workbook(path, data_only=True)
        sheets = [sheet for sheet in book if SETTINGS["sheet"] in ("", " ".join(sheet.title.split()))]
        return sheets[0].iter_rows(values_only=True)
    data = path.read_bytes()
    try:
        text = data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    csv.field_size_limit(2**31 - 1)
    return csv.reader(io.StringIO(text, newline=None), delimiter=SETTINGS["delimiter"], skipinitialspace=True)


def samples():
    table = [["" if cell is None else str(cell).strip() for cell in row] for row in rows()]
    top = next((at for at, row in enumerate(table) if set(SETTINGS["text"]) <= set(row)), len(table))
    found = []
    for row in table[top + 1 :]:
        cells = dict(zip(table[top], row))
        parts = [(name, cells[name]) for name in SETTINGS["text"] if cells.get(name)]
        if parts:
            text = "\n\n".join(f"{name}:\n{cell}" if len(SETTINGS["text"]) > 1 else cell for name, cell in parts)
            metadata = {role: cells.get(name, "") for role, name in SETTINGS["metadata"].items()}
            found.append(Sample(id=len(found) + 1, input=text, metadata=metadata))
    letters = sum(ord(letter) for sample in found for letter in sample.input if letter.isalpha())
    if [len(found), letters] != SETTINGS["check"]:
        raise ValueError("These are not the cases that the page read. Save them as CSV in UTF-8, and download the task again.")
    return found


@task
def pilot():
    # A few failures leave blanks, which the page asks about. Many mean a wrong key or name, and stop the run.
    return Task(dataset=samples(), config=GenerateConfig(system_message=SETTINGS["prompt"] or None), fail_on_error=0.1)
