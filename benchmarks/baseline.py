"""The least that a ReportLab script does to print the workload: no embedded font, no shaping and no checks.

Usage: baseline.py DECK.csv OUT.pdf
"""

import csv
import sys
from pathlib import Path

from reportlab import rl_config
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfgen.canvas import Canvas

W, H = 63.5 * mm, 88.9 * mm
XS = [(A4[0] - 3 * W) / 2 + i * W for i in range(4)]
YS = [(A4[1] - 3 * H) / 2 + i * H for i in range(4)]
MARKS = [(x, y, x, y + 4 * mm) for x in XS for y in (YS[0] - 5 * mm, YS[3] + mm)]
MARKS += [(x, y, x + 4 * mm, y) for y in YS for x in (XS[0] - 5 * mm, XS[3] + mm)]


def main(deck: Path, out: str) -> None:
    rl_config.useA85 = 0
    with deck.open(newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    canvas = Canvas(out, pagesize=A4)
    for start in range(0, len(rows), 9):
        canvas.setLineWidth(0.25)
        canvas.lines(MARKS)
        canvas.setLineWidth(1)
        for slot, row in enumerate(rows[start : start + 9]):
            x, top = XS[slot % 3], YS[3 - slot // 3]
            canvas.roundRect(x + 2 * mm, top - H + 2 * mm, W - 4 * mm, H - 4 * mm, 3 * mm)
            canvas.setFont("Helvetica-Bold", 11)
            canvas.drawString(x + 5 * mm, top - 9 * mm, row["name"])
            canvas.drawRightString(x + W - 5 * mm, top - 9 * mm, row["cost"])
            canvas.drawImage(f"{deck.parent}/{row['art']}", x + 6.35 * mm, top - 45.87 * mm, 50.8 * mm, 33.87 * mm)
            text = canvas.beginText(x + 5 * mm, top - 52 * mm)
            text.setFont("Helvetica", 8, 10)
            text.textLines(simpleSplit(row["text"], "Helvetica", 8, W - 10 * mm))
            canvas.drawText(text)
        canvas.showPage()
    canvas.save()


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
