"""A tournament's report, opened from the disk."""

import shlex

from arena_runs import tournament


def test_a_games_command_names_the_folder_that_the_report_is_in(browser, tmp_path):
    tournament(tmp_path / "first", "random", "random", "--games", 2, "--seed", 1)
    moved = (tmp_path / "first").rename(tmp_path / "it's <b> $HOME 100% é")
    with browser.new_page() as page:
        page.goto((moved / "report.html").as_uri())
        game = page.locator(".games details").first
        game.locator("summary").click()
        number = game.locator("summary").inner_text().split()[1].rstrip(",")
        command = shlex.split(game.locator(".command").inner_text())
    assert command == ["stockfinch", "review", str(moved), "--game", number]
