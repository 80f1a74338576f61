from allauth.account import views as allauth
from django.urls import path
from django.views.generic import RedirectView

from secondkey.console.accounts import Invitation, no_password
from secondkey.console.views import actions, export, insight, lists

urlpatterns = [
    path("", RedirectView.as_view(pattern_name="queue")),
    path("queue/", lists.queue, name="queue"),
    path("history/", lists.history, name="history"),
    path("history/export/", export.history, name="export"),
    path("insight/", insight.overview, name="insight"),
    path("insight/backtest/<str:kind>/<str:key>/", insight.loosening, name="loosening"),
    path("actions/<uuid:action_id>/", actions.show, name="action"),
    path("actions/<uuid:action_id>/review/", actions.review, name="review"),
    path("actions/<uuid:action_id>/settle/", actions.settle, name="settle"),
    path("actions/<uuid:action_id>/cancel/", actions.call_off, name="call_off"),
    # Only these of allauth's pages: there is no sign-up, and no mail to reset a password with.
    path("accounts/login/", allauth.login, name="account_login"),
    path("accounts/logout/", allauth.logout, name="account_logout"),
    path("accounts/inactive/", allauth.account_inactive, name="account_inactive"),
    path("accounts/password/change/", allauth.password_change, name="account_change_password"),
    path("accounts/password/set/", no_password, name="account_set_password"),
    path("accounts/invitation/<uidb64>/<token>/", Invitation.as_view(), name="invitation"),
]
