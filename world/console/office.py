"""Reports, the operators themselves, and the log of what they do."""

from django.db.models import Q, QuerySet

from world.base import days
from world.base.command import Refusal
from world.base.text import hinted
from world.console.power import Answer, Row, Table, number_in, power, subject_in, when
from world.login import service as accounts
from world.models import Player
from world.models.moderation import Act, Pass, Report
from world.moderation import reports
from world.moderation.audit import Actor

LISTED = 50
CLOSED_LISTED = 10


@power("reports", "[NUMBER]", only_looks=True)
def read_reports(actor: Actor, typed: str) -> Answer:
    """List what players have reported, or read one report."""
    if typed:
        return _whole(_report_in(actor, typed)[0])
    waiting, closed = _readable(actor).filter(closed_by=""), _readable(actor).exclude(closed_by="")
    columns = "No.", "When", "About", "From", "Why"
    tables = [Table("Open reports", columns, [*map(_open_row, waiting[:LISTED])], "No report is open.")]
    if rows := [*map(_closed_row, closed.reverse()[:CLOSED_LISTED])]:
        tables.append(Table("Lately closed", ("No.", "About", "Closed by", "Verdict"), rows))
    return Answer(facts={"Open reports": str(waiting.count())}, tables=tables)


def _readable(actor: Actor) -> QuerySet:
    """No operator is judge in their own case, but the owner has nobody above them."""
    every = Report.objects.select_related("reporter__account").order_by("id")
    return every if actor.is_owner else every.exclude(accused=actor.record)


def _report_in(actor: Actor, typed: str) -> tuple[Report, str]:
    number, rest = number_in(typed, "reports")
    if (report := _readable(actor).filter(id=number).first()) is None:
        raise Refusal(f"There is no report {number}. `reports` lists them.")
    return report, rest


def _open_row(report: Report) -> Row:
    number = str(report.id)
    offers = [(name, report.accused_name) for name in ("mute", "ban") if report.accused_id]
    cells = number, when(report.at), report.accused_name, report.reporter.name, report.note
    return Row(cells, [("reports", number), *offers, ("reports close", number)])


def _closed_row(report: Report) -> Row:
    number = str(report.id)
    return Row((number, report.accused_name, report.closed_by, report.verdict), [("reports", number)])


def _whole(report: Report) -> Answer:
    facts = {"About": report.accused_name, "From": report.reporter.name, "When": when(report.at)}
    facts |= {"Why": report.note, "Closed by": report.closed_by, "Verdict": report.verdict}
    quotes = report.quote_set.order_by("id")
    rows = [Row(("reported" if one.is_reported else "", one.text), (), one.is_reported) for one in quotes]
    heard = Table(
        f"As the server sent it to {report.reporter.name}", ("Part", "Line"), rows, "No line was heard."
    )
    return Answer(facts={name: fact for name, fact in facts.items() if fact}, tables=[heard])


@power("reports close", "NUMBER [VERDICT]")
def close_report(actor: Actor, typed: str) -> Answer:
    """Mark a report as dealt with."""
    report, verdict = _report_in(actor, typed)
    if report.closed_by:
        raise Refusal(f"{report.closed_by} has closed it already. `reports` lists those still open.")
    reports.close(report, actor.name, verdict)
    return Answer(f"Report {report.id} is closed.")


@power("operators", only_looks=True)
def operators(actor: Actor, _typed: str) -> Answer:
    """List the owner and the operators."""
    staff = Player.objects.filter(Q(account__is_staff=True) | Q(account__is_superuser=True)).order_by("id")
    rows = [
        Row((one.name, "owner"))
        if one.account.is_superuser
        else Row((one.name, "operator"), [("operators remove", one.name)] * actor.is_owner)
        for one in staff
    ]
    return Answer(tables=[Table("Operators", ("Name", "Rank"), rows)])


@power("operators add", "NAME", for_owner=True)
def add_operator(actor: Actor, typed: str) -> Answer:
    """Give a player the console."""
    return _rank(actor, typed, True, "You are an operator now. Type `console` for your powers.")


@power("operators remove", "NAME", for_owner=True)
def remove_operator(actor: Actor, typed: str) -> Answer:
    """Take the console from an operator, at once."""
    return _rank(actor, typed, False, "You are no longer an operator.")


def _rank(actor: Actor, typed: str, is_operator: bool, news: str) -> Answer:
    record, _ = subject_in(actor, typed)
    state = f"{record.name} is {'an' if is_operator else 'no'} operator"
    if record.is_operator == is_operator:
        raise Refusal(f"{state} as it is. `operators` lists them.")
    accounts.set_operator(record.account, is_operator)
    Pass.objects.filter(player=record).delete()
    if player := days.present(record):
        player.tell(hinted(news))
        player.suit_client()
    return Answer(f"{state} now.", subject=record)


@power("audit", "[PAGE]", only_looks=True)
def read_audit(_actor: Actor, typed: str) -> Answer:
    """Read who has used which power, newest first."""
    page = max(1, number_in(typed, "audit")[0]) if typed else 1
    acts = list(Act.objects.order_by("-id")[(page - 1) * LISTED : page * LISTED + 1])
    rows = [Row((when(one.at), one.by, one.front, f"{one.power} {one.detail}".strip())) for one in acts]
    table = Table("Audit log", ("When", "Who", "From", "What"), rows[:LISTED], "Nothing is logged here.")
    return Answer(f"For earlier entries, type `audit {page + 1}`." if rows[LISTED:] else "", tables=[table])


POWERS = (read_reports, close_report, operators, add_operator, remove_operator, read_audit)
