"""Accounts in Django's admin: one tick makes an admin, and another a teacher."""

from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.contrib.auth.models import Group, User
from django.db.models import ManyToManyField
from django.forms import CheckboxSelectMultiple, ModelForm
from django.http import HttpRequest

admin.site.unregister([Group, User])


@admin.register(User)
class AccountAdmin(UserAdmin):  # type: ignore[type-arg]
    list_display = ["username", "is_staff", "is_active", "last_login"]
    list_filter = ["is_staff", "groups"]
    fieldsets = [(None, {"fields": ["username", "password", "is_active", "is_staff", "groups"]})]
    filter_horizontal = []
    formfield_overrides = {ManyToManyField: {"widget": CheckboxSelectMultiple}}
    add_fieldsets = (
        (None, {"fields": ["username", "password1", "password2", "is_staff", "groups"]}),
    )

    def get_form(self, *args: Any, **kwargs: Any) -> "type[ModelForm[User]]":
        form = super().get_form(*args, **kwargs)
        if field := form.base_fields.get("is_staff"):
            field.label = "Admin"
            field.help_text = "Admins run tournaments and manage accounts."
        if field := form.base_fields.get("groups"):
            field.help_text = "Teachers open classrooms, and manage only their own."
        return form

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        obj.is_superuser = obj.is_staff
        super().save_model(request, obj, form, change)
