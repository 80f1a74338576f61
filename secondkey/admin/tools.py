from collections.abc import Iterator
from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth.models import Group
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from approvals.models import OPEN, Action
from approvals.reports import amount_history
from connectors.kinds import kind_named
from core import clock
from core.errors import did_you_mean
from core.spec import Problem
from core.text import plural
from policies.engine.compiled import CompiledTool
from policies.models import Tool
from policies.versions import current_policy
from secondkey.admin.fields import JSONObject, MultilineText, NameList, TextList, code_area, example
from secondkey.admin.origin_fields import OriginsField, PathsField, offer_rows
from secondkey.admin.policy import PolicyAdmin
from secondkey.admin.tiers import TierInline
from secondkey.console.charts import amount_histogram

_MAX_CURRENCIES = 6
_PARTS = {
    "money": ("amount", "unit", "currency"),
    "subject": ("kind", "id", "window", "match"),
    "confirm": ("succeeded", "failed", "check"),
}
_ORIGIN_KEYS = ("targets", "addresses_in", "trusted")
_ABOUT_ORIGINS = (
    "A misled agent nearly always sends something to a new place. A ticked argument waits for a person unless its "
    "value came from where you allow. That allows nothing by itself: a tier or a rule must still allow the action. "
    "<strong>Preview</strong>, at the foot of the page, shows which recent actions would have needed a person."
)


def _examples(kinds: list[str]) -> Iterator[tuple[str, str]]:
    """Each field that is typed as JSON, with an example. The examples of one kind are valid together."""
    for name in kinds:
        kind, title = kind_named(name), _("For a connector of the kind %(kind)s:") % {"kind": name}
        yield "parameters", example(kind.parameters_example, title)
        if "amount" in kind.parameters_example.get("properties", ()):
            yield "parameters", _("With it, set Amount below to args.amount, and give its unit and currency.")
        if kind.request_example:
            yield "request", example(kind.request_example, title)
    yield (
        "links",
        example({"The order": "https://shop.example/orders/{order_id}"}, _("With an argument order_id:")),
    )
    lookup = {"tool": "get_order", "arguments": {"order_id": "args.order_id"}}
    title = _("With an argument order_id, and a read tool get_order:")
    yield "facts", example({"order": lookup | {"must_hold": ["body.status"]}}, title)
    yield "confirm_check", example(lookup | {"every": "30s", "for": "7d"}, title)


def _past_amounts(tool: CompiledTool | None) -> dict[str, Any] | None:
    """The context of `histograms.html`. Currencies with bands come first, then the most used."""
    if tool is None or tool.spec.money is None:
        return None
    amounts = amount_history.past_amounts(tool.name, clock.now())
    currencies = sorted(amounts, key=lambda code: (code not in tool.bands, -len(amounts[code]), code))
    return {
        "drawn": [amount_histogram(tool, code, amounts[code]) for code in currencies[:_MAX_CURRENCIES]],
        "currencies_left_out": currencies[_MAX_CURRENCIES:],
        "is_cut_short": sum(map(len, amounts.values())) == amount_history.MOST_ACTIONS,
        "span": amount_history.SPAN,
        "most": amount_history.MOST_ACTIONS,
    }


class ToolForm(forms.ModelForm[Tool]):
    parameters = JSONObject(
        rows=12,
        required=False,
        help_text="The arguments that an agent may send, as JSON Schema 2020-12. Empty means none.",
    )
    request = JSONObject(rows=12, help_text="How the connector performs it. Its keys depend on the connector's kind.")
    editable = TextList(
        required=False, help_text="The arguments that a reviewer may change before approving, one on each line."
    )
    links = JSONObject(rows=3, required=False, help_text="Labels and addresses that reviewers see on the card.")
    labels = NameList(
        required=False,
        help_text="One on each line. They join the agent's context once it has an answer. "
        "The permission review looks for private and untrusted.",
    )
    visible_to = TextList(
        label=gettext_lazy("Also visible to"),
        required=False,
        help_text=gettext_lazy(
            "Groups that may read its actions without deciding them, one on each line. "
            "Reviewers, the groups that its policy can ask, auditors and admins always do."
        ),
    )
    sensitive = NameList(
        required=False,
        help_text=gettext_lazy(
            "Paths such as args.iban, facts.customer.body.email or result.body.address, one on each line. "
            "They are masked for everyone but those who can decide the action while it waits."
        ),
    )
    returns = NameList(
        label="The agent sees",
        required=False,
        help_text="Paths in the result, such as body.id, one on each line. Empty is the whole result.",
    )
    targets = OriginsField(
        other="Another argument",
        example="payee.iban",
        help_text="Arguments that say where the action lands: a payee, a recipient, a URL or a file. "
        "The request is what the user typed, for an agent whose context is per token. A record is a value at a trusted "
        "path of an earlier result or a fact. An approval is of the same value for this tool, in the same context.",
    )
    addresses_in = OriginsField(
        label="Addresses in texts",
        other="Another text",
        example="message.body",
        help_text="Each URL, e-mail address and IBAN in these texts is checked as a target is.",
    )
    trusted = PathsField(
        label="Trusted in its results",
        other="Another path",
        example="body.payee.iban",
        help_text="A value at these paths is a trusted record, for the targets of any tool. "
        "<strong>Trust only a field that outsiders cannot write.</strong> The sender of an e-mail, or of a payment "
        "that came in, is not one. Suggestions come from recent results, which do not show who wrote them.",
    )
    facts = JSONObject(rows=6, required=False, help_text="What a worker looks up before the decision.")
    confirm_succeeded = MultilineText(
        label="It succeeded if",
        required=False,
        widget=code_area(2),
        help_text='A condition over result and args, such as: result.body.status == "DONE". '
        "Empty takes an answer as done unless it says otherwise in a usual way.",
    )
    confirm_failed = MultilineText(
        label="It failed if",
        required=False,
        widget=code_area(2),
        help_text='Such as: result.body.status == "REJECTED". It must mean that there was no effect.',
    )
    confirm_check = JSONObject(
        label="If neither, ask",
        rows=8,
        required=False,
        help_text="A read tool, whose answer the same conditions read. Without one the outcome is unknown.",
    )
    receipt = forms.CharField(
        required=False,
        widget=forms.TextInput({"class": "vTextField"}),
        help_text="Where the receiver's own id for the effect is, such as result.body.id",
    )
    money_amount = forms.CharField(
        label="Amount", required=False, help_text="Where it is, such as args.amount or facts.order.body.total"
    )
    money_unit = forms.ChoiceField(
        label="Unit",
        required=False,
        choices=[("", "Choose…"), ("minor", "Minor: 1050 means 10.50"), ("major", "Major: 10.50 means 10.50")],
    )
    money_currency = forms.CharField(label="Currency", required=False, help_text="A code, or a path: args.currency")
    subject_kind = forms.CharField(
        label="Subject", required=False, help_text="Such as customer. Tools share totals by it."
    )
    subject_id = forms.CharField(label="Subject's id", required=False, help_text="Such as args.customer_id")
    subject_window = forms.CharField(
        label="Window", required=False, help_text="How long paid amounts count. Empty is 24h."
    )
    subject_match = forms.ChoiceField(
        label="Ids match",
        required=False,
        choices=[("", "Loosely: by their letters and digits"), ("exact", "Exactly, apart from letter case")],
        help_text="Loosely, 123.456-09 and 12345609 share one total.",
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        stored = {f"{key}_{part}": it for key in _PARTS for part, it in (getattr(self.instance, key) or {}).items()}
        fields: Any = self.fields
        stored |= {key: fields[key].show(getattr(self.instance, key)) for key in _ORIGIN_KEYS}
        self.initial = {**self.initial, **stored}

    def complete_help(self) -> None:
        """Add what depends on the policy in force. Call it only when the form is shown."""
        in_use = [self.instance.connector] if self.instance.pk else current_policy().connectors.values()
        if tool := current_policy().tools.get(self.instance.name):
            asked = _("Its policy can now ask: %(groups)s.") % {"groups": ", ".join(sorted(tool.asks))}
            self.fields["visible_to"].help_text = format_html("{} {}", self.fields["visible_to"].help_text, asked)
        offer_rows(self.fields, current_policy(), self.instance.name if self.instance.pk else "")
        for name, shown in _examples(sorted({it.kind for it in in_use}) or ["http"]):
            self.fields[name].help_text = f"{self.fields[name].help_text}{shown}"

    def clean_visible_to(self) -> list[str]:
        names: list[str] = sorted(set(self.cleaned_data["visible_to"]))
        known = list(Group.objects.values_list("name", flat=True))
        for name in set(names).difference(known):
            text = _("There is no group named “%(name)s”.") % {"name": name}
            raise forms.ValidationError(text + did_you_mean(name, known))
        return names

    def clean(self) -> dict[str, Any]:
        super().clean()
        for key, parts in _PARTS.items():
            given = {part: value for part in parts if (value := self.cleaned_data.get(f"{key}_{part}"))}
            setattr(self.instance, key, given or None)
        return self.cleaned_data


@admin.register(Tool)
class ToolAdmin(PolicyAdmin):
    section = "tools"
    form = ToolForm
    inlines = [TierInline]
    offers_preview = True
    change_form_template = "admin/tool_form.html"
    change_list_template = "admin/openapi/list.html"
    list_display = ["name", "effect", "connector", "bands", "granted_to"]
    list_filter = ["effect", "connector"]
    search_fields = ["name", "description"]

    def get_fieldsets(self, request: HttpRequest, obj: Tool | None = None) -> Any:
        collapsed = (
            {"classes": ["collapse"], "description": "Changing these cancels the tool's open actions."} if obj else {}
        )
        money, subject, confirm = ([f"{key}_{part}" for part in parts] for key, parts in _PARTS.items())
        return [
            ("Wording and expiry", {"fields": ["name", "description", "summary", "expires_after"]}),
            ("Where its targets may come from", {"fields": _ORIGIN_KEYS, "description": _ABOUT_ORIGINS}),
            ("For reviewers", {"fields": ["editable", "links"]}),
            (_("Who sees what"), {"fields": ["visible_to", "sensitive"]}),
            ("Results, context and repeats", {"fields": ["returns", "labels", "repeat_window"]}),
            ("Whether a write went through", {"fields": [*confirm, "receipt"]}),
            ("The call", {"fields": ["connector", "effect", "parameters", "request"], **collapsed}),
            ("Facts, money and subject", {"fields": ["facts", *money, *subject], **collapsed}),
        ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Tool]:
        return super().get_queryset(request).prefetch_related("tiers", "grants__agent")

    @admin.display(description="Tiers")
    def bands(self, tool: Tool) -> str:
        return format_html_join("", "<div>{}: {}</div>", ((tier, tier.outcome) for tier in tool.tiers.all())) or "-"

    @admin.display(description="Granted to")
    def granted_to(self, tool: Tool) -> str:
        return ", ".join(sorted(grant.agent.name for grant in tool.grants.all())) or "nobody"

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        context["adminform"].form.complete_help()
        if tool := context["original"]:
            previewed = getattr(request.META.get("rejection"), "previewed", None)
            # The template calls it, by which time a refused save has released the policy lock.
            context["histograms"] = lambda: _past_amounts((previewed or current_policy()).tools.get(tool.name))
        return super().render_change_form(request, context, *args, **kwargs)

    def show_problem(self, problem: Problem, form: Any, inlines: list[Any]) -> None:
        match problem.path:
            case ("tiers", int(index), str(field)):
                inlines[0].in_order()[index].add_error(field, problem.message)
            case ("tiers", *_):
                form.add_error("money_amount", problem.message)
            case _:
                super().show_problem(problem, form, inlines)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        deleted, counts, _permissions_needed, protected = super().get_deleted_objects(objs, request)
        if count := Action.objects.filter(tool__in=[tool.name for tool in objs], status__in=OPEN).count():
            deleted.insert(0, f"Warning: this cancels {plural(count, 'open action')}.")
        return deleted, counts, set(), protected
