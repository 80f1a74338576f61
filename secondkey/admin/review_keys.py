"""The outcome of a tier, a rule or a limit, with the keys that say who reviews and when it runs."""

from typing import Any, ClassVar

from django import forms
from django.contrib.auth.models import Group
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from policies.engine.document import DEFAULT_REVIEWERS, idle_review_keys
from policies.models import OutcomeChoice, ReviewKeys

_LABELS = {
    "reviewers": gettext_lazy("Reviewers"),
    "approvals": gettext_lazy("Approvals"),
    "step_up": gettext_lazy("Second factor"),
    "delay": gettext_lazy("Delay"),
    "escalate_after": gettext_lazy("Escalate after"),
    "escalate_to": gettext_lazy("Escalate to"),
}
REVIEW_KEYS = tuple(_LABELS)
_OUTCOMES = {
    OutcomeChoice.ALLOW: gettext_lazy("Allow"),
    OutcomeChoice.REVIEW: gettext_lazy("Review"),
    OutcomeChoice.DENY: gettext_lazy("Deny"),
}


class ReviewKeysForm(forms.ModelForm[Any]):
    outcomes: ClassVar[tuple[OutcomeChoice, ...]] = tuple(OutcomeChoice)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        fields: Any = self.fields
        for name, label in _LABELS.items():
            fields[name].label = label
        for name, when_empty in (("reviewers", _("(default)")), ("escalate_to", _("(nobody)"))):
            fields[name].empty_label = when_empty
            fields[name].queryset = Group.objects.order_by("name")
        fields["approvals"].required = False
        fields["delay"].widget.attrs["placeholder"] = _("none")
        fields["escalate_after"].widget.attrs["placeholder"] = _("never")
        # With an outcome chosen in advance, a new row left as it is would count as empty and be dropped.
        fields["outcome"] = forms.ChoiceField(
            label=_("Outcome"), choices=[("", _("Choose…")), *((it.value, _OUTCOMES[it]) for it in self.outcomes)]
        )
        if not self.instance.pk:
            self.initial = {**self.initial, "outcome": ""}

    def clean(self) -> dict[str, Any]:
        """A key that the outcome does not use is cleared. One that was typed just now is an error instead."""
        super().clean()
        data = self.cleaned_data
        if data.get("approvals") is None:
            data["approvals"] = 1
        if "outcome" not in data:
            return data
        if data["outcome"] == OutcomeChoice.REVIEW and not data.get("reviewers"):
            data["reviewers"] = Group.objects.get_or_create(name=DEFAULT_REVIEWERS)[0]
        unused = idle_review_keys(data["outcome"])
        for field in (field for field in ReviewKeys._meta.fields if field.name in unused):
            if field.name in self.changed_data and data.get(field.name) not in (None, field.get_default()):
                if field.name == "delay":
                    fault = _("This counts only when the outcome is not Deny. Clear it, or change the outcome.")
                else:
                    fault = _("This counts only when the outcome is Review. Clear it, or change the outcome.")
                self.add_error(field.name, fault)
            else:
                data[field.name] = field.get_default()
        return data
