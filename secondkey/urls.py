from django.contrib import admin
from django.urls import include, path

from secondkey.slack import views

handler400 = "secondkey.base.unavailable.bad_request"
handler500 = "secondkey.base.unavailable.server_error"
urlpatterns = [
    path("api/", include("secondkey.api.urls")),
    path("admin/", admin.site.urls),
    path("accounts/", include("secondkey.signin.urls")),
    path("slack/actions/", views.interact, name="slack"),
    path("", include("secondkey.console.urls")),
]
