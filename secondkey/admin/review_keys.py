"""The outcome of a tier, a rule or a limit, with the keys that say who reviews and when it runs."""

from typing import Any, ClassVar

from django import forms
from django.contrib.auth.models import Group

from policies.engine.document import DEFAULT_REVIEWERS, idle_review_keys
from policies.models import Outcome, ReviewKeys

REVIEW_KEYS = ("reviewers", "approvals", "step_up", "delay", "escalate_after", "escalate_to")


class ReviewKeysForm(forms.ModelForm[Any]):
    outcomes: ClassVar[tuple[Outcome, ...]] = tuple(Outcome)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        fields: Any = self.fields
        for name, when_empty in (("reviewers", "(default)"), ("escalate_to", "(nobody)")):
            fields[name].empty_label = when_empty
            fields[name].queryset = Group.objects.order_by("name")
        fields["approvals"].required = False
        fields["delay"].widget.attrs["placeholder"] = "none"
        fields["escalate_after"].widget.attrs["placeholder"] = "never"
        # With an outcome chosen in advance, a new row left as it is would count as empty and be dropped.
        fields["outcome"] = forms.ChoiceField(
            choices=[("", "Choose…"), *((it.value, it.label) for it in self.outcomes)]
        )
        if not self.instance.pk:
            self.initial = {**self.initial, "outcome": ""}

    def clean(self) -> dict[str, Any]:
        """A key that the outcome leaves idle is cleared. One that was typed just now is an error instead."""
        super().clean()
        data = self.cleaned_data
        if data.get("approvals") is None:
            data["approvals"] = 1
        if "outcome" not in data:
            return data
        if data["outcome"] == Outcome.REVIEW and not data.get("reviewers"):
            data["reviewers"] = Group.objects.get_or_create(name=DEFAULT_REVIEWERS)[0]
        idle = idle_review_keys(data["outcome"])
        for field in (field for field in ReviewKeys._meta.fields if field.name in idle):
            if field.name in self.changed_data and data.get(field.name) not in (None, field.get_default()):
                counting = "is not Deny" if field.name == "delay" else "is Review"
                self.add_error(field.name, f"This counts only when the outcome {counting}.")
            else:
                data[field.name] = field.get_default()
        return data
