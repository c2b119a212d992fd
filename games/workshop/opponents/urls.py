from django.urls import path

from games.workshop.opponents import views

app_name = "opponents"
urlpatterns = [
    path("<id:link_id>/", views.link, name="link"),
    path("<id:link_id>/withdraw/", views.withdraw, name="withdraw"),
    path("<slug:slug>/play/", views.play, name="play"),
    path("<slug:slug>/share/", views.share, name="share"),
]
