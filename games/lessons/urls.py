from django.urls import path

from games.lessons import views

app_name = "lessons"
urlpatterns = [
    path("information/", views.plan, {"topic": "information"}, name="information"),
    path("minimax/", views.plan, {"topic": "minimax"}, name="minimax"),
]
