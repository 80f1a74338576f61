"""A tool's tiers, edited on its page in major units."""

import math
from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from core import money
from policies.engine.compiled import CompiledTool
from policies.engine.document import CAP_MULTIPLE, NO_CAP, TierSpec, is_path
from policies.models import OutcomeChoice, Tier, Tool
from policies.versions import current_policy
from secondkey.admin.base import FormShownToAuditors
from secondkey.admin.review_keys import REVIEW_KEYS, ReviewKeysForm


class TierForm(ReviewKeysForm):
    currency = forms.CharField(label=gettext_lazy("Currency"))
    up_to = forms.CharField(
        label=gettext_lazy("Up to, inclusive"),
        required=False,
        widget=forms.TextInput({"inputmode": "decimal", "placeholder": gettext_lazy("no ceiling"), "class": "amount"}),
    )
    daily_cap = forms.CharField(
        label=gettext_lazy("Daily cap"), required=False, widget=forms.TextInput({"class": "amount"})
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.up_to is not None:
            self.initial = {**self.initial, "up_to": str(money.major(self.instance.up_to, self.instance.currency))}
        self.fields["daily_cap"].widget.attrs["placeholder"] = _default_cap(self.instance)

    def clean_currency(self) -> str:
        try:
            return money.currency_code(self.cleaned_data["currency"])
        except ValueError as error:
            raise forms.ValidationError(str(error)) from None

    def clean_up_to(self) -> int | None:
        text, currency = self.cleaned_data["up_to"], self.cleaned_data.get("currency")
        try:
            return money.parse_amount(text, currency) if text and currency else None
        except ValueError as error:
            raise forms.ValidationError(str(error)) from None

    def clean_daily_cap(self) -> str:
        text, currency = self.cleaned_data["daily_cap"].lower(), self.cleaned_data.get("currency")
        if text in ("", NO_CAP) or not currency:
            return str(text)
        try:
            return str(money.major(money.parse_amount(text, currency), currency))
        except ValueError as error:
            raise forms.ValidationError(f"{error} {_('For no cap, write none.')}") from None

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        if data.get("daily_cap") and data.get("outcome", OutcomeChoice.ALLOW) != OutcomeChoice.ALLOW:
            if "daily_cap" in self.changed_data:
                self.add_error(
                    "daily_cap", _("This counts only when the outcome is Allow. Clear it, or change the outcome.")
                )
            else:
                data["daily_cap"] = ""
        return data


def _default_cap(tier: Tier) -> str:
    """The daily cap that an empty field means, for the band as it is saved."""
    if not tier.pk:
        return _("default")
    if tier.outcome != OutcomeChoice.ALLOW:
        return ""
    tool = current_policy().tools.get(tier.tool.name)
    if tool and tool.limits_on_money(tier.currency):
        return _("by limit")
    return str(money.major(CAP_MULTIPLE * tier.up_to, tier.currency)) if tier.up_to else NO_CAP


class TierFormSet(forms.BaseInlineFormSet[Tier, Tool, forms.ModelForm[Tier]]):
    def caps_in_force(self) -> list[str]:
        """A sentence for each band that allows."""
        tool = current_policy().tools.get(self.instance.name) if self.instance.pk else None
        return [_about_cap(tool, band) for band in tool.spec.tiers if band.outcome == "allow"] if tool else []

    def in_order(self) -> list[Any]:
        """A new band goes where its ceiling puts it. The others keep their order, and so do new ones among themselves.

        Sorting them all would turn a threshold typed above its neighbour's into a different policy, not an error.
        """
        kept = [form for form in self.forms if form.cleaned_data and not form.cleaned_data.get("DELETE")]
        ordered = [form for form in kept if form in self.initial_forms]
        for form in (form for form in kept if form not in self.initial_forms):
            peers = [other for other in ordered if other.instance.currency == form.instance.currency]
            last_new = max((index for index, other in enumerate(peers) if other not in self.initial_forms), default=-1)
            higher = [other for other in peers[last_new + 1 :] if _ceiling(other) > _ceiling(form)]
            ordered.insert(ordered.index(higher[0]) if higher else len(ordered), form)
        return ordered

    def save(self, commit: bool = True) -> list[Tier]:
        saved = super().save(commit)
        for position, form in enumerate(self.in_order()):
            Tier.objects.filter(pk=form.instance.pk).update(position=position)
        return saved


def _about_cap(tool: CompiledTool, band: TierSpec) -> str:
    if band.ceiling:
        which = _("up to %(amount)s") % {"amount": money.format_money(band.ceiling, band.currency)}
    else:
        which = _("for any %(currency)s") % {"currency": band.currency}
    if cap := tool.daily_cap(band):
        if band.daily_cap:
            sentence = _("The band %(band)s has a daily cap of %(cap)s.")
        else:
            sentence = _("The band %(band)s has a daily cap of %(cap)s, by default.")
        return sentence % {"band": which, "cap": money.format_money(cap, band.currency)}
    if limits := tool.limits_on_money(band.currency):
        sentence = _("The band %(band)s has no daily cap, and is bounded by limit %(limit)s.")
        return sentence % {"band": which, "limit": limits[0].name}
    return _("The band %(band)s has no daily cap.") % {"band": which}


def _ceiling(form: forms.ModelForm[Tier]) -> float:
    return float(form.instance.up_to or math.inf)


class TierInline(FormShownToAuditors, admin.StackedInline[Tier, Tool]):
    model = Tier
    form = TierForm
    formset = TierFormSet
    fields = ["currency", "up_to", "outcome", "daily_cap", *REVIEW_KEYS]
    verbose_name_plural = gettext_lazy("Tiers")
    extra = 0
    template = "admin/tiers.html"

    def get_formset(self, request: HttpRequest, obj: Tool | None = None, **kwargs: Any) -> Any:
        formset: Any = super().get_formset(request, obj, **kwargs)
        if obj and obj.money and not is_path(currency := obj.money.get("currency", "")):
            formset.form.base_fields["currency"] = forms.CharField(label=_("Currency"), initial=currency)
        return formset
