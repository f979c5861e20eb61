"""The table that a run prints."""

from statistics import median
from typing import NamedTuple


class Result(NamedTuple):
    measure: str
    figure: str
    target: str
    is_met: bool
    detail: str
    # A miss here is a fault, where another is only slowness.
    is_vital: bool = False


def ratio(measure, figures, references, unit, *, at_least=None, at_most=None):
    """The median of the rounds' own ratios, in which a machine's changing speed cancels out."""
    ratios = [figure / reference for figure, reference in zip(figures, references, strict=True)]
    middle = median(ratios)
    target, is_met = "", True
    if at_least:
        target, is_met = f"≥ {at_least} ×", middle >= at_least
    elif at_most:
        target, is_met = f"≤ {at_most} ×", middle <= at_most
    detail = (
        f"{median(figures):,.1f} against {median(references):,.1f} {unit}; "
        f"rounds {min(ratios):.2f}–{max(ratios):.2f}"
    )
    return Result(measure, f"{middle:.3f} ×", target, is_met, detail)


def show(measure, figure, target, verdict, detail):
    print(f"{measure:<35}{figure:>10}  {target:<10}{verdict:<8}{detail}", flush=True)
