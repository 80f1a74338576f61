"""Signing in through an OpenID Connect provider. allauth speaks the protocol; `admitting` says who comes in."""

import logging
import re
from collections.abc import Callable
from functools import wraps
from typing import Any

from allauth.account.utils import get_next_redirect_url
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.core.internal import ratelimit
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter
from allauth.socialaccount.models import SocialAccount, SocialLogin
from allauth.socialaccount.providers.oauth2.client import OAuth2Error
from allauth.socialaccount.providers.oauth2.views import OAuth2CallbackView
from allauth.socialaccount.providers.openid_connect.views import OpenIDConnectOAuth2Adapter
from django.conf import settings
from django.contrib.auth.models import User
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET

from core.errors import Refusal
from secondkey.signin.admitting import admit
from secondkey.signin.provider_settings import PROVIDER_ID, Provider

logger = logging.getLogger(__name__)


class Adapter(DefaultSocialAccountAdapter):  # type: ignore[misc]
    def is_open_for_signup(self, request: HttpRequest, sociallogin: SocialLogin) -> bool:
        return False

    def on_authentication_error(self, request: HttpRequest, provider: Any, **details: Any) -> None:
        raise ImmediateHttpResponse(_failed(request, details.get("exception") or details.get("error")))


class _Exchange(OpenIDConnectOAuth2Adapter):  # type: ignore[misc]
    def __init__(self, request: HttpRequest, provider: Provider) -> None:
        super().__init__(request, PROVIDER_ID)
        self.configured = provider

    def complete_login(self, request: HttpRequest, app: Any, token: Any, **kwargs: Any) -> SocialLogin:
        account = admit(provider=self.configured, claims=self._claims(app, kwargs["response"]))
        # allauth wants unsaved rows, by which it looks up the stored ones.
        known_as = SocialAccount(provider=account.provider, uid=account.uid)
        return SocialLogin(user=User(), account=known_as, provider=self.get_provider())

    def _claims(self, app: Any, reply: dict[str, Any]) -> dict[str, Any]:
        self.did_fetch_access_token = False  # Or allauth trusts the connection, and does not check the signature.
        claims: dict[str, Any] = self._decode_id_token(app, reply["id_token"])
        if claims["iss"].rstrip("/") != self.configured.issuer.rstrip("/"):
            raise OAuth2Error("The ID token's issuer is not SECONDKEY_OIDC_ISSUER.")
        if not claims.get("sub") or "exp" not in claims:
            raise OAuth2Error("The ID token has no subject or no expiry.")
        if "userinfo_endpoint" not in self.openid_config:
            return claims
        more = self._fetch_user_info(reply["access_token"])
        if more["sub"] != claims["sub"]:
            raise OAuth2Error("The user info is about someone other than the ID token's subject.")
        return {**more, **claims}


def _provider_view(view: Callable[[HttpRequest, Provider], HttpResponse]) -> Callable[..., HttpResponse]:
    @never_cache
    @require_GET
    @wraps(view)
    def guarded(request: HttpRequest, provider_id: str = PROVIDER_ID) -> HttpResponse:
        if settings.OIDC is None:
            raise Http404
        if not ratelimit.consume(request, app="allauth.account", action="provider_login", limit_get=True):
            return render(request, "429.html", status=429)
        try:
            return view(request, settings.OIDC)
        except Refusal as refusal:
            return render(request, "socialaccount/refused.html", {"reason": refusal.message}, status=403)
        except (OSError, LookupError, TypeError) as error:  # The provider is down, or its reply lacks something.
            return _failed(request, error)

    return guarded


@_provider_view
def login(request: HttpRequest, provider: Provider) -> HttpResponse:
    """A link, not a form: the content policy lets no form lead to another site."""
    response: HttpResponse = (
        _Exchange(request, provider)
        .get_provider()
        .redirect(
            request,
            process="login",
            next_url=get_next_redirect_url(request),
            scope=provider.scopes,
            auth_params={"prompt": "login"} if "again" in request.GET else {},
        )
    )
    return response


@_provider_view
def callback(request: HttpRequest, provider: Provider) -> HttpResponse:
    response: HttpResponse = OAuth2CallbackView.adapter_view(_Exchange(request, provider))(request)
    return response


def _failed(request: HttpRequest, cause: Any) -> HttpResponse:
    # The log leaves out what the provider replied, but a standard code in it is safe, and usually says it all.
    code = re.search(r"invalid_(?:client|grant|request|scope)|unauthorized_client|unsupported_grant_type", str(cause))
    cause = code[0] if code else getattr(cause, "__cause__", None) or cause
    logger.warning("Signing in through the identity provider failed: %r", cause)
    reason = "Signing in through the provider did not finish. If it happens again, the server's log says why."
    return render(request, "socialaccount/refused.html", {"reason": reason}, status=400)
