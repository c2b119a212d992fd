from django.urls import path

from games.trains_site.maps import views
from games.trains_site.maps.starting import views as starting

app_name = "maps"
urlpatterns = [
    path("", views.index, name="index"),
    path("new/", starting.new, name="new"),
    path("open/", starting.open_file, name="open"),
    path("blank/", starting.blank, name="blank"),
    # A key is the id of a visitor's map, or the name of one in the gallery.
    path("<slug:map_key>/", views.show, name="map"),
    path("<slug:map_key>/map.json", views.map_json, name="map_json"),
    path("<slug:map_key>/copy/", starting.copy, name="copy"),
    path("<slug:map_key>/edit/", views.edit, name="edit"),
    path("<slug:map_key>/delete/", views.delete, name="delete"),
]
