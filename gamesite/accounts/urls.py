from django.urls import path

from gamesite.accounts import managing

app_name = "accounts"
urlpatterns = [
    path("", managing.index, name="index"),
    path("new/", managing.new, name="new"),
    path("<int:account_id>/", managing.edit, name="edit"),
    path("<int:account_id>/password/", managing.set_password, name="set_password"),
    path("<int:account_id>/delete/", managing.delete, name="delete"),
]
