from django.contrib import admin
from django.urls import include, path

from secondkey import slack

handler400 = "secondkey.unavailable.bad_request"
handler500 = "secondkey.unavailable.server_error"
urlpatterns = [
    path("api/", include("secondkey.api.urls")),
    path("admin/", admin.site.urls),
    path("accounts/", include("secondkey.signin.urls")),
    path("slack/actions/", slack.interact, name="slack"),
    path("", include("secondkey.console.urls")),
]
