from django.urls import path

from games.tournaments.views import about, desk, results

app_name = "tournaments"
urlpatterns = [
    path("", about.about, name="about"),
    path("sample/", about.show_sample, name="sample"),
    path("sample/<name>", about.sample_file, name="sample_file"),
    path("new/", desk.new, name="new"),
    path("<id:key>/", results.result, name="result"),
    path("<id:key>/result.json", results.result_json, name="result_json"),
]
