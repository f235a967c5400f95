"""The findings as text for a terminal."""

from collections.abc import Sequence

from fairway_tools.simulate.sides import Side, flag_lines, paired_tables
from fairway_tools.terminal import plain_console, print_table


def print_summary(sides: Sequence[Side]) -> None:
    console = plain_console()
    console.print(sides[0].findings.title, style="bold")
    console.print(sides[0].findings.method)
    if len(sides) > 1:
        console.print(f"Each figure is: {sides[0].name} → {sides[1].name}")
    for table in paired_tables(sides):
        print_table(console, table)
    if flags := flag_lines(sides):
        console.print("\nFlags", style="bold")
        console.print("\n".join(f" ! {flag}" for flag in flags), style="yellow")
