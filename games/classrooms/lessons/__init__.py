"""What happens in a room: `Lesson` for any game, and a subclass for each."""

from games.classrooms.lessons.bulls_and_cows import BullsAndCows
from games.classrooms.lessons.lesson import Lesson
from games.classrooms.lessons.tic_tac_toe import TicTacToe
from games.classrooms.models import Room


def lesson_in(room: Room) -> Lesson:
    return BullsAndCows(room) if room.game == Room.Game.BULLS_AND_COWS else TicTacToe(room)
