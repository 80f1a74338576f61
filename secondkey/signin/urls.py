from allauth.mfa.base.views import authenticate
from django.urls import path

from secondkey.base.forms import secret_pages
from secondkey.base.oidc_settings import PROVIDER_ID
from secondkey.signin import oidc, views

urlpatterns = [
    # allauth's own pages for managing factors would take a password as proof, so only this one is routed.
    path("login/factor/", authenticate, name="mfa_authenticate"),
    path("confirm/", views.confirm, name="confirm"),
    path("factors/", views.overview, name="factors"),
    path("factors/app/", views.add_app, name="add_app"),
    path("factors/app/replace/", views.add_app, {"replacing": True}, name="replace_app"),
    path("factors/passkey/", views.add_passkey, name="add_passkey"),
    path("factors/codes/", views.renew_codes, name="renew_codes"),
    path("factors/<int:pk>/remove/", views.remove, name="remove_factor"),
    path("secret/<slug:token>/", secret_pages.show, name="secret_page"),
    path("oidc/login/", oidc.login, name="provider_login"),
    path("oidc/callback/", oidc.callback, {"provider_id": PROVIDER_ID}, name="openid_connect_callback"),
]
