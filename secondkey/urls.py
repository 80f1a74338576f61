from django.contrib import admin
from django.urls import include, path

urlpatterns = [
    path("api/", include("secondkey.api.urls")),
    path("admin/", admin.site.urls),
    path("accounts/", include("secondkey.signin.urls")),
    path("", include("secondkey.console.urls")),
]
