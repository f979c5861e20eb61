"""Making reports, counting them and closing them."""

from django.db.models import Count, Max, Q, QuerySet
from django.db.models.functions import Coalesce
from django.utils import timezone
from django.utils.translation import gettext as _

from game.common.refusals import Refused
from game.identity.visitors import Visitor, digest
from game.models import Club, Report
from game.play import transactions
from puzzles.models import Puzzle

# Of one thing. Its page shows them all, so that none is closed unseen.
MAX_OPEN_REPORTS = 500


@transactions.atomic()
def report(visitor: Visitor, subject: Puzzle | Club, reason: str) -> None:
    """A browser that reports again can add a reason, but is still counted once."""
    subject = _lock(subject)
    # Only the browser holds its token, so nothing that is stored can match this to a player.
    reporter = digest(f"report {subject.pk} {visitor.token}")
    waiting = subject.reports.filter(closed_at=None)
    given = list(waiting.filter(reporter=reporter).values_list("reason", flat=True))
    if given and (not reason or reason in given):
        return
    if waiting.count() >= MAX_OPEN_REPORTS:
        raise Refused(
            _("The site’s admin has so many reports of this already that no more can be added.")
        )
    subject.reports.create(reason=reason, reporter=reporter)


@transactions.atomic()
def close(subject: Puzzle | Club, newest_seen: int | None) -> int:
    """Close, and count, the open reports that are no newer than this one."""
    waiting = _lock(subject).reports.filter(closed_at=None)
    if newest_seen is not None:
        waiting = waiting.filter(pk__lte=newest_seen)
    return waiting.update(closed_at=timezone.now(), reporter="")


def by_subject(reports: QuerySet[Report]) -> QuerySet:
    """A row for each thing: its `reporters`, and the `latest` report, with a reason if any has."""
    unmarked = Q(reporter="")
    return reports.values("puzzle", "club").annotate(
        reporters=Count("reporter", distinct=True, filter=~unmarked) + Count("pk", filter=unmarked),
        latest=Coalesce(Max("pk", filter=~Q(reason="")), Max("pk")),
    )


def _lock(subject: Puzzle | Club) -> Puzzle | Club:
    return (
        transactions.lock_club(subject)
        if isinstance(subject, Club)
        else transactions.lock_puzzle(subject)
    )
