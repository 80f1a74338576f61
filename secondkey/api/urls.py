from csp.decorators import csp_update
from django.urls import path, re_path, register_converter
from django.urls.converters import StringConverter
from drf_spectacular.renderers import OpenApiJsonRenderer2, OpenApiYamlRenderer
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView

from secondkey.api import openapi, views


class _RunLabelConverter(StringConverter):
    regex = r"[\s\S]+"  # Slashes and line breaks too, as a proposal's `run` may have them.


register_converter(_RunLabelConverter, "label")

_schema = SpectacularAPIView.as_view(
    generator_class=openapi.OnceGenerator, renderer_classes=[OpenApiJsonRenderer2, OpenApiYamlRenderer]
)
_browser = csp_update({"style-src": ["'self'", "'unsafe-inline'"]})(SpectacularSwaggerSplitView.as_view())

urlpatterns = [
    path("v1/tools", views.ToolsView.as_view()),
    path("v1/actions", views.ActionsView.as_view()),
    path("v1/actions/batch", views.BatchView.as_view()),
    path("v1/actions/withdraw", views.WithdrawView.as_view()),
    path("v1/actions/<uuid:id>", views.ActionView.as_view()),
    path("v1/actions/<uuid:id>/cancel", views.CancelView.as_view()),
    path("v1/tokens", views.TokensView.as_view()),
    path("v1/tokens/request", views.TokenRequestView.as_view()),
    path("v1/runs/<label:run>/events", views.RunEventsView.as_view()),
    path("v1/schema", _schema, name="schema"),
    path("v1/docs", _browser),
    re_path("", views.not_found),
]
