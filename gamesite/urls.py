from django.contrib import admin
from django.contrib.auth import views as auth
from django.urls import include, path

from gamesite import accounts, views

admin.site.site_header = admin.site.site_title = "Gamesite"
admin.site.index_template = "admin/home.html"

urlpatterns = [
    path("", views.home, name="home"),
    path("healthz", views.healthz, name="healthz"),
    path("accounts/login/", accounts.SignIn.as_view(), name="login"),
    path("accounts/logout/", auth.LogoutView.as_view(), name="logout"),
    path("accounts/password/", accounts.ChangePassword.as_view(), name="password_change"),
    path("accounts/first-admin/<token>/", accounts.first_admin, name="first_admin"),
    path("admin/login/", accounts.admin_login),
    path("admin/", admin.site.urls),
    path("bulls-and-cows/", include("games.bulls_and_cows.urls")),
    path("tic-tac-toe/", include("games.tic_tac_toe.urls")),
    path("", include("games.classrooms.urls")),
    path("tournaments/", include("games.tournaments.urls")),
]
