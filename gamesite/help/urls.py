from django.urls import path

from gamesite.help import views

app_name = "help"
urlpatterns = [
    path("help/", views.index, name="index"),
    path("help/<slug:topic>/", views.show_page, name="page"),
    path("privacy/", views.privacy, name="privacy"),
    path("privacy/notice/", views.edit_notice, name="notice"),
]
