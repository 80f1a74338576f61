"""Signing in through an OpenID Connect provider. allauth handles the protocol, and `provisioning` the accounts."""

import logging
import re
from collections.abc import Callable
from functools import wraps
from typing import Any
from urllib.parse import quote

import jwt
from allauth.account.utils import get_next_redirect_url
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter, get_adapter
from allauth.socialaccount.models import SocialAccount, SocialLogin
from allauth.socialaccount.providers.oauth2.client import OAuth2Error
from allauth.socialaccount.providers.oauth2.views import OAuth2CallbackView
from allauth.socialaccount.providers.openid_connect.views import OpenIDConnectOAuth2Adapter
from django.conf import settings
from django.contrib.auth.models import User
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET

from core import clock
from core.errors import Refusal
from core.locks import Busy
from secondkey.base.oidc_settings import PROVIDER_ID, Provider
from secondkey.signin import auth_state, id_tokens, limits
from secondkey.signin.provisioning import SignInRefused, provision_account

logger = logging.getLogger(__name__)

_POST, _BASIC = "client_secret_post", "client_secret_basic"
_REAUTHENTICATE = "again"


class SocialAccountAdapter(DefaultSocialAccountAdapter):  # type: ignore[misc]
    def is_open_for_signup(self, request: HttpRequest, sociallogin: SocialLogin) -> bool:
        return False

    def pre_social_login(self, request: HttpRequest, sociallogin: SocialLogin) -> None:
        """Refuse a re-authentication with no recent `auth_time`, which would otherwise redirect in a loop."""
        if sociallogin.state.get("data") == _REAUTHENTICATE and not auth_state.is_recent(sociallogin.signed_in_at):
            logger.warning("The identity provider was sent max_age, and answered with no recent auth_time.")
            raise SignInRefused(
                gettext(
                    "The provider did not show that you signed in just now. "
                    "Ask an admin to have it honour max_age and send the auth_time claim."
                )
            )

    def on_authentication_error(self, request: HttpRequest, provider: Any, **details: Any) -> None:
        raise ImmediateHttpResponse(_failed(request, details.get("exception") or details.get("error")))


class _TimedLogin(SocialLogin):  # type: ignore[misc]
    signed_in_at: float | None = None


class _OIDCAdapter(OpenIDConnectOAuth2Adapter):  # type: ignore[misc]
    def __init__(self, request: HttpRequest, provider: Provider) -> None:
        super().__init__(request, PROVIDER_ID)
        self.configured = provider
        self.login: _TimedLogin | None = None

    def get_access_token_data(
        self, request: HttpRequest, app: Any, client: Any, pkce_code_verifier: str | None = None
    ) -> Any:
        """A provider lists the methods that it knows, not the one that this client has. So a refusal tries the next."""
        fields = {
            "grant_type": "authorization_code",
            "code": request.GET["code"],
            "redirect_uri": self.get_callback_url(request, app),
            "code_verifier": pkce_code_verifier,
        }
        listed = self.openid_config.get("token_endpoint_auth_methods_supported") or []
        for method in [it for it in (_POST, _BASIC) if it in listed] or [_BASIC, _POST]:
            reply = self._ask_for_tokens(fields, method)
            if reply.status_code not in (400, 401) or "invalid_grant" in reply.text:
                break
        if reply.status_code != 200:
            raise OAuth2Error(_standard_code(reply.text) or f"The token endpoint answered {reply.status_code}.")
        return reply.json()

    def _ask_for_tokens(self, fields: dict[str, str | None], method: str) -> Any:
        client = {"client_id": self.configured.client_id, "client_secret": self.configured.client_secret}
        if method == _POST:
            sent: dict[str, Any] = {"data": fields | client}
        else:  # Section 2.3.1 of RFC 6749 encodes both parts before they are joined.
            sent = {"data": fields, "auth": tuple(quote(part, safe="") for part in client.values())}
        with get_adapter().get_requests_session() as session:
            return session.post(self.access_token_url, allow_redirects=False, **sent)

    def complete_login(self, request: HttpRequest, app: Any, token: Any, **kwargs: Any) -> SocialLogin:
        reply, issuer = kwargs["response"], self.openid_config["issuer"]
        if issuer.rstrip("/") != self.configured.issuer.rstrip("/"):
            raise OAuth2Error("The provider's issuer is not SECONDKEY_OIDC_ISSUER.")
        keys = _fetch(self.openid_config["jwks_uri"])["keys"]
        claims = id_tokens.verify(reply["id_token"], keys=keys, issuer=issuer, client_id=self.configured.client_id)
        account = provision_account(
            provider=self.configured, claims=self._user_info(claims, reply["access_token"]) | claims
        )
        # allauth wants unsaved rows, by which it looks up the stored ones.
        known_as = SocialAccount(provider=account.provider, uid=account.uid, extra_data=account.extra_data)
        self.login = _TimedLogin(user=User(), account=known_as, provider=self.get_provider())
        self.login.signed_in_at = _signed_in_at(claims)
        return self.login

    def _user_info(self, claims: dict[str, Any], access_token: str) -> dict[str, Any]:
        if "userinfo_endpoint" not in self.openid_config:
            return {}
        more: dict[str, Any] = _fetch(self.profile_url, Authorization=f"Bearer {access_token}")
        if more["sub"] != claims["sub"]:
            raise OAuth2Error("The user info is about someone other than the ID token's subject.")
        if "email" in claims and more.get("email", claims["email"]) != claims["email"]:
            more.pop("email_verified", None)  # It is about another address.
        return more


def _fetch(url: str, **headers: str) -> Any:
    with get_adapter().get_requests_session() as session:
        reply = session.get(url, headers=headers)
    reply.raise_for_status()
    return reply.json()


def _signed_in_at(claims: dict[str, Any]) -> float | None:
    """When the person last proved who they are to the provider, whose own session may be weeks old."""
    at, now = claims.get("auth_time"), clock.now().timestamp()
    return min(at, now) if isinstance(at, int | float) and at <= now + id_tokens.LEEWAY_SECONDS else None


def _provider_view(view: Callable[[HttpRequest, Provider], HttpResponse]) -> Callable[..., HttpResponse]:
    @never_cache
    @require_GET
    @wraps(view)
    def guarded(request: HttpRequest, provider_id: str = PROVIDER_ID) -> HttpResponse:
        if settings.OIDC is None:
            raise Http404
        try:
            limits.count_attempt(limits.provider_requests(request))
            return view(request, settings.OIDC)
        except limits.LockedOut as refusal:
            return refusal.page(request)
        except Busy:
            raise
        except Refusal as refusal:
            return render(request, "socialaccount/refused.html", {"reason": refusal.message}, status=403)
        except (OSError, LookupError, TypeError, AttributeError, jwt.PyJWTError) as error:
            # The provider is down, or its reply lacks something or is refused.
            return _failed(request, error)

    return guarded


@_provider_view
def login(request: HttpRequest, provider: Provider) -> HttpResponse:
    """A link, not a form: the content policy lets no form lead to another site."""
    again = _REAUTHENTICATE in request.GET
    # With `max_age`, a provider must say in `auth_time` when the person signed in.
    parameters = (
        {"prompt": "login", "max_age": auth_state.FRESH_SECONDS} if again else {"max_age": settings.SESSION_COOKIE_AGE}
    )
    response: HttpResponse = (
        _OIDCAdapter(request, provider)
        .get_provider()
        .redirect(
            request,
            process="login",
            next_url=get_next_redirect_url(request),
            scope=provider.scopes,
            data=_REAUTHENTICATE if again else None,
            auth_params=parameters,
        )
    )
    return response


@_provider_view
def callback(request: HttpRequest, provider: Provider) -> HttpResponse:
    adapter = _OIDCAdapter(request, provider)
    response: HttpResponse = OAuth2CallbackView.adapter_view(adapter)(request)
    if adapter.login:
        auth_state.record_sign_in(request, adapter.login.user, at=adapter.login.signed_in_at)
    return response


def _standard_code(reply: str) -> str:
    """The log leaves out the provider's reply, but a standard code in it is safe, and usually explains the failure."""
    code = re.search(r"invalid_(?:client|grant|request|scope)|unauthorized_client|unsupported_grant_type", reply)
    return code[0] if code else ""


def _failed(request: HttpRequest, cause: Any) -> HttpResponse:
    cause = _standard_code(str(cause)) or cause
    error = cause if isinstance(cause, Exception) else None  # Its frames show which check failed.
    logger.warning("Signing in through the identity provider failed: %r", cause, exc_info=error)
    reason = "Signing in through the provider did not finish. If it happens again, the server's log says why."
    return render(request, "socialaccount/refused.html", {"reason": reason}, status=400)
