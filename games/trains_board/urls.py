from django.urls import path

from games.trains_board import views

app_name = "trains_board"
urlpatterns = [path("<id:key>/", views.await_drawing, name="await_drawing")]
