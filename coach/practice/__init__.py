"""Practice: kept reviews, insights across games, and puzzles. It is no part of the public API."""

from stockfinch.coach.practice._attempt import Attempt, Outcome
from stockfinch.coach.practice._choosing import next_puzzle
from stockfinch.coach.practice._games import PlayedGame, read_games
from stockfinch.coach.practice._insights import GameLoss, Insights, Share, insights_of
from stockfinch.coach.practice._library import Library
from stockfinch.coach.practice._places import game_folders, practice_folder
from stockfinch.coach.practice._progress import Progress
from stockfinch.coach.practice._puzzle import Puzzle
from stockfinch.coach.practice._reviews import KeptReviews
from stockfinch.coach.practice._solution import Solution, solution
from stockfinch.coach.practice._sources import Wish

__all__ = [
    "Attempt",
    "GameLoss",
    "Insights",
    "KeptReviews",
    "Library",
    "Outcome",
    "PlayedGame",
    "Progress",
    "Puzzle",
    "Share",
    "Solution",
    "Wish",
    "game_folders",
    "insights_of",
    "next_puzzle",
    "practice_folder",
    "read_games",
    "solution",
]
