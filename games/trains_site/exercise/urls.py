from django.urls import path

from games.trains_site.exercise import views

app_name = "trains_exercise"

urlpatterns = [
    path("<id:key>/", views.replay, name="replay"),
    path("<id:key>/deals/<int:deal>/", views.measured_deal, name="deal"),
]
