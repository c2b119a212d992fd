from django.urls import path

from gamesite.visitors import devices, forgetting, history

app_name = "visitors"
urlpatterns = [
    path("", history.show, name="history"),
    path("continue/", devices.new_link, name="new_link"),
    path("continue/<id:link_id>/", devices.open_link, name="link"),
    path("forget/", forgetting.forget_me, name="forget"),
]
