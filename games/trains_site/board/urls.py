from django.urls import path

from games.trains_site.board import views

app_name = "trains_board"
urlpatterns = [path("<id:key>/", views.await_drawing, name="await_drawing")]
