"""The record of one player or partnership."""

from referee.standings.appearances import Career, streaks


def career_lines(career: Career) -> dict[str, str | int]:
    """Each figure, under its label."""
    tallies = career.tallies
    most_wins, streak = streaks(career.results)
    return {
        "Games won": f"{career.wins} of {len(career.results)}",
        "Streak now": streak or "none",
        "Most wins in a row": most_wins,
        "Hands played": tallies["hands"],
        "Bids made": f"{tallies['bids_made']} of {tallies['bids']}",
        "Nils made": f"{tallies['nils_made']} of {tallies['nils']}",
        "Blinds made": f"{tallies['blinds_made']} of {tallies['blinds']}",
        "Bostons": tallies["bostons"],
        "Reneges ruled": tallies["reneges"],
        "Challenges lost by their side": tallies["challenges_lost"],
    }
