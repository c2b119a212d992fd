from django.urls import path

from games.bulls_and_cows.views import answering, exploring, playing, puzzles, reviewing, starting

app_name = "bulls_and_cows"
urlpatterns = [
    path("", starting.start, name="start"),
    path("<id:game_id>/", playing.show, name="game"),
    path("<id:game_id>/guess/", playing.guess, name="guess"),
    path("<id:game_id>/help/", playing.ask_for_help, name="help"),
    path("<id:game_id>/give-up/", playing.give_up, name="give_up"),
    path("<id:game_id>/review/", reviewing.show_review, name="review"),
    path("<id:game_id>/record.json", reviewing.record, name="record"),
    path("at-one-screen/", starting.start, {"at_one_screen": True}, name="at_one_screen"),
    path("explore/", exploring.explore, name="explore"),
    path("daily/", puzzles.daily, name="daily"),
    path("challenges/", puzzles.new_challenge, name="new_challenge"),
    path("challenges/<id:puzzle_id>/", puzzles.challenge, name="challenge"),
    path("challenges/<id:puzzle_id>/rename/", puzzles.rename, name="rename_challenge"),
    path("challenges/<id:puzzle_id>/remove/", puzzles.remove, name="remove_challenge"),
    path("reversed/", answering.start, name="new_reversed"),
    path("reversed/<id:game_id>/", answering.show, name="reversed"),
    path("reversed/<id:game_id>/answer/", answering.answer, name="answer"),
    path("reversed/<id:game_id>/take-back/", answering.take_back, name="take_back"),
    path("reversed/<id:game_id>/reveal/", answering.reveal, name="reveal"),
    path("reversed/<id:game_id>/dismiss-bot/", answering.dismiss_bot, name="dismiss_bot"),
]
