"""Where the browser goes after a form, or once its sign-in has ended.

A page's scripts send its forms, so no POST enters the browser's history, and neither Back nor a reload can send it
again. Each of their requests names its page in `Secondkey-Page`. A response with `HX-Redirect` says where to go next.
"""

import secrets
from collections.abc import Callable
from urllib.parse import parse_qs, urlencode, urlsplit

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.utils.cache import add_never_cache_headers
from django.utils.http import url_has_allowed_host_and_scheme
from django_htmx.http import HttpResponseClientRedirect

from secondkey.base.forms import repeats
from secondkey.base.forms.store import EncryptedEntry

PAGE_HEADER = "Secondkey-Page"

_REPLY = "reply"
_REPLY_SECONDS = 60
_UNSENT = dict.fromkeys(repeats.HALT_ROUTES, "halt") | {"review": "decision", "decide_flood": "decision"}

_Handler = Callable[[HttpRequest], HttpResponse]


def middleware(get_response: _Handler) -> _Handler:
    def handle(request: HttpRequest) -> HttpResponse:
        if request.method == "GET" and _REPLY in request.GET and not request.path.startswith("/api/"):
            return _stored_page(request)
        if request.method == "POST" and _is_for_another_user(request):
            return render(request, "console/csrf_failure.html", status=403)
        response = get_response(request)
        is_htmx, is_post = "HX-Request" in request.headers, request.method == "POST"
        is_script = is_htmx or PAGE_HEADER in request.headers
        if "HX-Redirect" in response:  # It is the stored response to a form that was sent twice.
            return response
        if (is_post or is_script) and (back := _next_after_sign_in(response)):
            address = _sign_in_address(request, back)
            return HttpResponseClientRedirect(address, status=401) if is_script else HttpResponseRedirect(address)
        if is_post and is_script and not is_htmx:
            _set_next_page(request, response)
        return response

    return handle


def _is_for_another_user(request: HttpRequest) -> bool:
    """Whether another person has signed in to this browser since the page was loaded."""
    user_id = request.headers.get("Secondkey-User")
    return bool(user_id and request.user.is_active and user_id != str(request.user.pk))


def sending_page(request: HttpRequest) -> str:
    """The path and query of the page that made this request, if it is known and is one of ours."""
    address = request.headers.get(PAGE_HEADER) or request.headers.get("Referer", "")
    local = address.removeprefix(f"{request.scheme}://{request.get_host()}")
    return local if local.startswith("/") and url_has_allowed_host_and_scheme(local, None) else ""


def with_filters(request: HttpRequest, path: str) -> str:
    """`path`, with the query of the page that the person is on."""
    is_a_page = request.method == "GET" and PAGE_HEADER not in request.headers
    query = urlsplit(request.get_full_path() if is_a_page else sending_page(request)).query
    return f"{path}?{query}".removesuffix("?")


def _next_after_sign_in(response: HttpResponse) -> str:
    if not isinstance(response, HttpResponseRedirect):
        return ""
    address = urlsplit(response.url)
    is_sign_in = address.path in (reverse("account_login"), reverse("admin:login"))
    return parse_qs(address.query).get("next", [""])[0] if is_sign_in else ""


def _sign_in_address(request: HttpRequest, back: str) -> str:
    """`ended` picks the sentence in which the sign-in page says what was not sent."""
    route = request.resolver_match.url_name if request.resolver_match else ""
    unsent = _UNSENT.get(route or "", "form") if request.method == "POST" else "page"
    return f"{reverse('account_login')}?{urlencode({'next': sending_page(request) or back, 'ended': unsent}, safe='/')}"


def _set_next_page(request: HttpRequest, response: HttpResponse) -> None:
    """A failure gets no address, so the script shows its message and the form stays as it was typed."""
    if isinstance(response, HttpResponseRedirect):
        # A script cannot read a redirect, and following it would consume the next page's messages.
        response.status_code, response["HX-Redirect"] = 200, response.url
        del response["Location"]
    elif response.status_code == 200 or (response.status_code < 500 and _has_a_form(response)):
        token = secrets.token_hex(16)
        EncryptedEntry(request, f"{_REPLY} {token}").add((response.status_code, response.content), _REPLY_SECONDS)
        response["HX-Redirect"] = _with_reply(sending_page(request) or request.get_full_path(), [token])


def _has_a_form(response: HttpResponse) -> bool:
    return f'name="{repeats.FIELD}"'.encode() in response.content


def _stored_page(request: HttpRequest) -> HttpResponse:
    """A refusal or a preview is shown once. After that, its address redirects to the current page."""
    entry = EncryptedEntry(request, f"{_REPLY} {request.GET[_REPLY]}")
    if not (stored := entry.get()):
        address = _with_reply(request.get_full_path(), [])
        return HttpResponseRedirect(address if url_has_allowed_host_and_scheme(address, None) else "/")
    entry.delete()
    status, content = stored
    response = HttpResponse(content, status=status)
    add_never_cache_headers(response)
    return response


def _with_reply(address: str, tokens: list[str]) -> str:
    path, _, text = address.partition("?")
    query = QueryDict(text, mutable=True)
    query.setlist(_REPLY, tokens)
    return f"{path}?{query.urlencode()}".removesuffix("?")
