"""A page waits between polls for as long as the server says."""

from tests.support.tables import long_game

NOTE_PAUSES = """() => {
  const wait = window.setTimeout;
  window.pauses = [];
  window.setTimeout = (job, milliseconds) => {
    pauses.push(milliseconds);
    return wait(job, milliseconds);
  };
}"""


def test_a_watcher_slows_down_when_told_to_and_speeds_up_again(room):
    room.keeping(long_game(1))
    page = room.watcher().page
    page.evaluate(NOTE_PAUSES)
    pulse = page.locator("#page").get_attribute("data-pulse")
    page.route(
        "**/pulse", lambda route: route.fulfill(body=pulse, headers={"Poll-After": "1.7"}), times=1
    )
    page.wait_for_function("() => pauses.includes(1700) && pauses[pauses.length - 1] === 1000")
