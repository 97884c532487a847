"""A few lines to paste into a group chat, about a game or a night."""

from referee.record.game import Record
from referee.reports.best_moment import best_of_games
from referee.reports.night import Night, NightGame
from referee.reports.story import Story, story_of
from referee.scoring.replay import replay
from referee.standings.tally import Tally
from referee.words import figure, sentence


def chat_text(record: Record) -> str:
    return story_text(story_of(replay(record)))


def story_text(story: Story) -> str:
    """The result with the score, once, and then the game's best moment."""
    if story.is_duel:
        result = f"♠ {story.result}, {_figures(story)}", sentence(story.against)
    else:
        result = ", ".join(filter(None, (f"♠ {story.result}", story.length))), _figures(story)
    moment = story.moment.text if story.moment else ""
    return "\n".join(filter(None, (*result, story.why, story.who, moment, story.dateline)))


def night_text(night: Night) -> str:
    """The tally, each game's score, and the night's best moment."""
    best = best_of_games(game.score for game in night.games)
    paragraphs = (
        [f"♠ {night.headline}", *(_tally(night, each) for each in night.tallies)],
        [f"{number}. {_game(game)}" for number, game in enumerate(night.games, 1)],
        [*([f"Best moment, from game {best[0]}: {best[1].text}"] if best else []), night.dateline],
    )
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


def _figures(story: Story) -> str:
    if story.is_duel:
        return " to ".join(figure(each.points) for each in story.totals)
    return ", ".join(f"{each.name} {figure(each.points)}" for each in story.totals)


def tally_heading(night: Night, tally: Tally) -> str:
    return f"Games won ({tally.heading.lower()})" if len(night.tallies) > 1 else "Games won"


def _tally(night: Night, tally: Tally) -> str:
    wins = ", ".join(f"{line.name} {line.wins} of {line.games}" for line in tally.lines)
    return f"{tally_heading(night, tally)}: {wins}."


def _game(game: NightGame) -> str:
    story = story_of(game.score)
    joint = f" over {story.totals[1].name}," if story.is_duel else ":"
    why = "" if story.is_plain else game.why
    return " ".join(filter(None, (f"{story.result}{joint} {_figures(story)}.", why, game.who)))
