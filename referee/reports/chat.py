"""A few lines to paste into a group chat."""

from referee.record.game import Record
from referee.reports.story import story_of
from referee.scoring.replay import replay
from referee.words import figure, sentence


def chat_text(record: Record) -> str:
    """The result with the score, once, and then the game's best moment."""
    story = story_of(replay(record))
    if story.is_duel:
        figures = " to ".join(figure(each.points) for each in story.totals)
        result = f"♠ {story.result}, {figures}", sentence(story.against)
    else:
        totals = ", ".join(f"{each.name} {figure(each.points)}" for each in story.totals)
        result = ", ".join(filter(None, (f"♠ {story.result}", story.length))), totals
    moment = story.moment.text if story.moment else ""
    return "\n".join(filter(None, (*result, story.why, story.who, moment, story.dateline)))
