from django.urls import path

from games.trains_site.tournaments.knockout.views import players, records, tables
from games.trains_site.tournaments.knockout.views.results import show_round
from games.trains_site.tournaments.league import views as leagues
from games.trains_site.tournaments.models import Tournament
from games.trains_site.tournaments.upload import views as desk
from games.trains_site.tournaments.views import about, downloads, managing, results

app_name = "tournaments"
urlpatterns = [
    path("", about.about, name="about"),
    path("sample/", about.show_sample, name="sample"),
    path("sample/<name>", about.sample_file, name="sample_file"),
    path("new/", desk.new, name="new"),
    path("new/typing/", desk.typing, name="typing"),
    path("new/sample/", desk.again, name="from_sample"),
    path("open/", records.open_record, name="open_record"),
    path("<id:key>/", results.result, name="result"),
    path("<id:key>/rounds/<int:number>/", show_round, name="round"),
    path("<id:key>/standings/", players.standings, name="standings"),
    path("<id:key>/player/", players.player, name="player"),
    path("<id:key>/entrants/<int:number>/", leagues.entrant, name="entrant"),
    path("<id:key>/entrants/<int:number>/<slug:kind>/", leagues.replay, name="highlight"),
    path("<id:key>/result.json", downloads.result, name="result_json"),
    path("<id:key>/standings.csv", downloads.standings, name="standings_csv"),
    path("<id:key>/inputs/<name>", downloads.input_file, name="input"),
    path("<id:key>/<int:number>-in.json", downloads.test_input, name="test_input"),
    path("<id:key>/<int:number>-out.json", downloads.test_output, name="test_output"),
    path("<id:key>/record/", downloads.record, name="record"),
    path("<id:key>/again/", desk.again, name="again"),
    path("<id:key>/cancel/", managing.change, {"action": Tournament.cancel}, name="cancel"),
    path("<id:key>/finish/", managing.change, {"action": Tournament.finish_now}, name="finish"),
    path("<id:key>/retry/", managing.change, {"action": Tournament.retry}, name="retry"),
    path("<id:key>/rename/", managing.rename, name="rename"),
    path("<id:key>/delete/", managing.delete, name="delete"),
    path("<id:key>/rounds/<int:round>/tables/<int:number>/", tables.table, name="table"),
    path("<id:key>/rounds/<int:round>/tables/<int:number>/replay/", tables.replay, name="replay"),
    path("<id:key>/present/", results.present, name="present"),
]
