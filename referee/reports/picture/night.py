"""The picture of a night: who won it, a bar of each side's wins, and its best moment."""

from referee.reports.best_moment import best_of_games
from referee.reports.chat import night_text, tally_heading
from referee.reports.night import Night
from referee.reports.picture import parts
from referee.reports.picture.drawing import BLUE, EDGE, GOLD, INK, MARGIN, QUIET, ROOM, Drawing
from referee.standings.tally import Tally, TallyLine
from referee.words import count

_MOST_ROWS = 8
_BAR_HEIGHT, _MOST_GAP = 14, 5


def night_picture(night: Night) -> Drawing:
    drawing = Drawing(night_text(night))
    parts.top(drawing, night.dateline, night.headline, GOLD if night.tallies else INK)
    most_games = max((line.games for tally in night.tallies for line in tally.lines), default=0)
    for tally in night.tallies:
        drawing.y += 14
        drawing.write(tally_heading(night, tally), parts.SMALL, QUIET)
        _tally(drawing, tally, _MOST_ROWS // len(night.tallies), most_games)
    if best := best_of_games(game.score for game in night.games):
        drawing.y += 26
        drawing.write(f"Best moment, from game {best[0]}", parts.SMALL, QUIET, is_bold=True)
        drawing.y += 10
        parts.tell(drawing, best[1])
    return drawing


def _tally(drawing: Drawing, tally: Tally, most_rows: int, most_games: int) -> None:
    # “And 1 more” would take the room of the row that it left out.
    shown = tally.lines if len(tally.lines) <= most_rows + 1 else tally.lines[:most_rows]
    for line in shown:
        leads = line in tally.leaders
        drawing.y += 6
        parts.row(drawing, line.name, f"{line.wins} of {line.games}", GOLD if leads else INK, leads)
        _bar(drawing, line, GOLD if leads else BLUE, ROOM / most_games)
    if rest := len(tally.lines) - len(shown):
        more = count(rest, "more team" if tally.of_teams else "more player")
        drawing.y += 4
        drawing.write(f"and {more}", parts.SMALL, QUIET)


def _bar(drawing: Drawing, line: TallyLine, color: str, step: float) -> None:
    """A block for each game: solid if it was won, and hollow if not."""
    gap = min(_MOST_GAP, step / 3)
    for game in range(line.games):
        is_won = game < line.wins
        drawing.add(
            "rect",
            x=MARGIN + game * step,
            y=drawing.y + 3,
            width=step - gap,
            height=_BAR_HEIGHT,
            rx=min(4, step / 4),
            fill=color if is_won else "none",
            stroke=color if is_won else EDGE,
        )
    drawing.y += _BAR_HEIGHT + 10
