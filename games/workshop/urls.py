from django.urls import include, path

from games.workshop.views import editor, workshop

app_name = "workshop"

urlpatterns = [
    path("", workshop.index, name="index"),
    path("setting/", workshop.setting, name="setting"),
    path("<slug:slug>/", include(editor.routes(workshop.with_own_bench, "editor"))),
]
