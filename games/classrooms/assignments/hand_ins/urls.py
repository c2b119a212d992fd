from django.urls import include, path

from games.classrooms.assignments.hand_ins import views

app_name = "hand_ins"

routes = [
    path("files/", views.upload, name="upload"),
    path("files/<id:key>/", views.delivery, name="delivery"),
    path("files/<id:key>/discard/", views.discard, name="discard"),
    path("bots.zip", views.download_all, name="download"),
]

urlpatterns = [path("classrooms/<str:code>/assignments/<int:assignment>/", include(routes))]
