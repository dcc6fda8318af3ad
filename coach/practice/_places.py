"""Where this user's games and practice are kept, unless a front-end names other folders."""

from pathlib import Path

import platformdirs


def practice_folder() -> Path:
    return _data_folder() / "practice"


def game_folders(browser: Path | None = None) -> list[Path]:
    """Those of the terminal and the browser, if they have been made."""
    folders = _data_folder() / "terminal", browser or _data_folder() / "games"
    return [folder for folder in folders if folder.is_dir()]


def _data_folder() -> Path:
    return platformdirs.user_data_path("stockfinch", appauthor=False)
