from django.urls import path
from django.views.generic import TemplateView

app_name = "lessons"
urlpatterns = [
    path(
        "information/",
        TemplateView.as_view(template_name="lessons/information.html"),
        name="information",
    ),
    path("minimax/", TemplateView.as_view(template_name="lessons/minimax.html"), name="minimax"),
]
