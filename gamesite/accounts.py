"""The first admin, and the pages about accounts that Django does not provide."""

from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.forms import UserCreationForm
from django.contrib.auth.models import User
from django.contrib.auth.views import LoginView, PasswordChangeView, redirect_to_login
from django.contrib.messages.views import SuccessMessageMixin
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse, reverse_lazy
from django.utils.crypto import constant_time_compare, salted_hmac
from django.views.decorators.http import require_http_methods

from games.classrooms.access import is_teacher


def has_admin() -> bool:
    return User.objects.filter(is_staff=True, is_active=True).exists()


def first_admin_token() -> str:
    """Derived from the secret key, so that every web process accepts the same link."""
    return salted_hmac("gamesite", "first admin", algorithm="sha256").hexdigest()[:32]


@require_http_methods(["GET", "HEAD", "POST"])
def first_admin(request: HttpRequest, token: str) -> HttpResponse:
    if has_admin() or not constant_time_compare(token, first_admin_token()):
        raise Http404
    admin = User(is_staff=True, is_superuser=True)
    form: UserCreationForm[User] = UserCreationForm(request.POST or None, instance=admin)
    if not form.is_valid():
        return render(request, "registration/first_admin.html", {"form": form})
    login(request, form.save(), backend="django.contrib.auth.backends.ModelBackend")
    messages.success(request, "You are signed in as this site's admin.")
    return redirect("home")


def admin_login(request: HttpRequest) -> HttpResponse:
    """Sends people from Django's admin to the site's one sign-in page."""
    if not request.user.is_authenticated:
        return redirect_to_login(request.GET.get("next") or reverse("admin:index"))
    if not request.user.is_staff:
        raise PermissionDenied("Only admins may open this page.")
    return redirect("admin:index")


class SignIn(LoginView):
    def get_default_redirect_url(self) -> str:
        user = self.request.user
        teaches = isinstance(user, User) and is_teacher(user)
        return reverse("classrooms:index" if teaches else "home")


class ChangePassword(SuccessMessageMixin, PasswordChangeView):  # type: ignore[type-arg]
    template_name = "registration/change_password.html"
    success_url = reverse_lazy("home")
    success_message = "Your password is changed."
