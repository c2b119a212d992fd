from django.contrib.auth import views as auth
from django.urls import include, path
from django.views.decorators.http import require_POST
from django.views.i18n import set_language

from games.common import registry
from games.common.live import views as live
from gamesite import views
from gamesite.accounts import first_admin, signing_in

handler400 = views.bad_request

urlpatterns = [
    path("", views.home, name="home"),
    path("live/check-in/", live.check_in, name="check_in"),
    path("language/", require_POST(set_language), name="set_language"),
    path("healthz", views.healthz, name="healthz"),
    path("accounts/login/", signing_in.SignIn.as_view(), name="login"),
    path("accounts/logout/", auth.LogoutView.as_view(), name="logout"),
    path("accounts/password/", signing_in.ChangePassword.as_view(), name="password_change"),
    path("accounts/first-admin/<slug:token>/", first_admin.create, name="first_admin"),
    path("accounts/", include("gamesite.accounts.urls")),
    path("history/", include("gamesite.visitors.urls")),
    path("", include("gamesite.help.urls")),
    path("", include("games.classrooms.urls")),
    *(route for offer in registry.offers() for route in offer.routes),
]
