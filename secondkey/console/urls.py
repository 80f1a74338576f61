from allauth.account import views as allauth
from django.urls import path, register_converter
from django.urls.converters import StringConverter
from django.views.generic import RedirectView

from secondkey.console.views import (
    action_lists,
    actions,
    alerts,
    bulk,
    export,
    fleet,
    halts,
    insight,
    record,
    runs,
    value_lists,
)
from secondkey.signin.accounts import Invitation, no_password
from secondkey.signin.limits import limit_password_checks


class _NameConverter(StringConverter):
    regex = "[A-Za-z0-9_.-]+"


register_converter(_NameConverter, "name")

urlpatterns = [
    path("", RedirectView.as_view(pattern_name="queue")),
    path("queue/", action_lists.queue, name="queue"),
    path("history/", action_lists.history, name="history"),
    path("history/export/", export.history, name="export"),
    path("insight/", insight.overview, name="insight"),
    path("insight/backtest/<str:kind>/<str:key>/", insight.show_backtest, name="backtest"),
    path("actions/<uuid:action_id>/", actions.show, name="action"),
    path("actions/<uuid:action_id>/story/", record.show, name="record"),
    path("actions/<uuid:action_id>/review/", actions.review, name="review"),
    path("actions/<uuid:action_id>/settle/", actions.settle, name="settle"),
    path("actions/<uuid:action_id>/reverse/", actions.reverse, name="reverse"),
    path("actions/<uuid:action_id>/cancel/", actions.cancel, name="cancel"),
    path("actions/<uuid:action_id>/lift/", actions.lift, name="lift"),
    path("actions/<uuid:action_id>/again/", actions.propose_again, name="again"),
    path("actions/<uuid:action_id>/dismiss/", actions.dismiss, name="dismiss"),
    path("actions/<uuid:action_id>/notes/", actions.add_note, name="note"),
    path("actions/<uuid:action_id>/reveal/", actions.reveal, name="reveal"),
    path("fleet/", fleet.show, name="fleet"),
    path("fleet/<name:agent>/", fleet.agent, name="agent"),
    path("fleet/<name:agent>/mode/", fleet.set_mode, name="mode"),
    path("fleet/<name:agent>/modes/", fleet.mode_changes, name="mode_changes"),
    path("fleet/<name:agent>/actions/<slug:which>/", fleet.actions, name="agent_actions"),
    path("fleet/<name:agent>/runs/", runs.of_agent, name="runs"),
    path("fleet/<name:agent>/run/", runs.show, name="run"),
    path("alerts/", alerts.listing, name="alerts"),
    path("alerts/<int:alert_id>/actions/", alerts.actions, name="alert_actions"),
    path("alerts/<int:alert_id>/refusals/", alerts.refusals, name="alert_refusals"),
    path("alerts/<int:alert_id>/runs/", alerts.runs, name="alert_runs"),
    path("alerts/<int:alert_id>/", alerts.show, name="alert"),
    path("alerts/<int:alert_id>/close/", alerts.close, name="close_alert"),
    path("halts/", halts.overview, name="halts"),
    path("halts/start/", halts.start, name="start_halt"),
    path("halts/<int:halt_id>/", halts.show, name="halt"),
    path("halts/<int:halt_id>/resume/", halts.resume, name="resume"),
    path("halts/<int:halt_id>/actions/<slug:which>/", halts.actions, name="halt_actions"),
    path("lists/", value_lists.overview, name="lists"),
    path("lists/<name:name>/", value_lists.show, name="list"),
    path("lists/<name:name>/history/", value_lists.history, name="list_history"),
    path("lists/<name:name>/add/", value_lists.add, name="add_entries"),
    path("lists/<name:name>/remove/", value_lists.remove, name="remove_entries"),
    path("viewing/", actions.viewing),
    path("attention/", action_lists.attention, name="attention"),
    path("attention/decide/", bulk.decide_attention, name="decide_attention"),
    path("floods/<name:agent>/<name:tool>/", bulk.flood, name="flood"),
    path("floods/<name:agent>/<name:tool>/decide/", bulk.decide_flood, name="decide_flood"),
    # Only these of allauth's pages: there is no sign-up, and no mail to reset a password with.
    path("accounts/login/", limit_password_checks(allauth.login), name="account_login"),
    path("accounts/logout/", allauth.logout, name="account_logout"),
    path("accounts/inactive/", allauth.account_inactive, name="account_inactive"),
    path("accounts/password/change/", limit_password_checks(allauth.password_change), name="account_change_password"),
    path("accounts/password/set/", no_password, name="account_set_password"),
    path("accounts/invitation/<uidb64>/<token>/", Invitation.as_view(), name="invitation"),
]
