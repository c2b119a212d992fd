from games.classrooms.matches import MatchActivity
from games.common.matches.seats import Seat
from tests.toy.models import Game


class Five(MatchActivity):
    model = Game
    slug, title, summary, templates = "five", "Five", "Race to five, in pairs.", "toy"

    def start_round(self, new_round, chosen):
        seats = [Seat(str(student), student.visitor) for student in self.room.players()]
        for pair in zip(seats[::2], seats[1::2], strict=False):
            Game.start(pair, room=self.room, round=new_round)

    def add_latecomer(self, student):
        """They wait for the next round."""

    def end_round(self):
        for game in self.current_games.filter(is_over=False):
            game.change(is_over=True)

    def projector_context(self, students):
        games = self.current_games
        return {"tiles": games, "finished": sum(game.is_over for game in games)}

    def game_context(self, request, game):
        return {"game": game, "is_player": True}

    def points(self, round_number):
        return {
            seat.visitor: 2 * (number in game.winners)
            for game in self.games.filter(round__number=round_number)
            for number, seat in enumerate(game.seats)
        }
