"""Reading a search of history from an address."""

from datetime import date, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.contrib.auth.models import User
from django.http import QueryDict

from agents.models import Agent
from approvals.models import Status
from approvals.search import Search
from approvals.statements import stored_tools
from policies.engine.proposals import MAX_SUBJECT_LENGTH, normalise_subject
from policies.models import Tool
from secondkey.console.local_time import start_of

_YEARS = range(1970, 3000)


class _Text(forms.CharField):
    def __init__(self, label: str, **attributes: str) -> None:
        widget = forms.TextInput({"autocomplete": "off", "autocapitalize": "none", "spellcheck": "false"} | attributes)
        super().__init__(label=label, required=False, max_length=MAX_SUBJECT_LENGTH, widget=widget)


class _Id(_Text):
    def clean(self, value: Any) -> str:
        text = super().clean(value)
        try:
            return normalise_subject(text) if text else ""
        except ValueError as error:
            raise forms.ValidationError(str(error)) from None


class _Day(forms.DateField):
    default_error_messages = {"invalid": "This is not a date such as 2030-01-31."}

    def __init__(self, label: str) -> None:
        widget = forms.DateInput({"type": "date"})
        super().__init__(label=label, required=False, input_formats=["%Y-%m-%d"], widget=widget)

    def validate(self, value: date | None) -> None:
        if value and value.year not in _YEARS:
            raise forms.ValidationError(f"The year must be from {_YEARS[0]} to {_YEARS[-1]}.")


class SearchForm(forms.Form):
    q = _Id("Search", id="search", type="search", placeholder="Subject, name, id or receipt")
    agent = _Text("Agent", list="agent-names")
    tool = _Text("Tool", list="tool-names")
    subject = _Id("Subject")
    reviewer = _Text("Reviewer", list="reviewer-names")
    since = _Day("First day")
    until = _Day("Last day")
    status = forms.ChoiceField(
        label="Status",
        required=False,
        choices=[("", "not pending"), *((status, status) for status in Status.values)],
        error_messages={"invalid_choice": f"It must be one of {', '.join(Status.values)}."},
    )

    def __init__(self, query: QueryDict, time_zone: ZoneInfo) -> None:
        super().__init__(query, auto_id="filter-%s")
        self.query, self.time_zone = query, time_zone

    def clean_agent(self) -> str:
        name: str = self.cleaned_data["agent"]
        if name and not Agent.objects.filter(name=name).exists():
            raise forms.ValidationError(f"No agent is named “{name}”.")
        return name

    def clean_tool(self) -> str:
        name: str = self.cleaned_data["tool"]
        # A tool that has left the policy is still named by its actions.
        if name and not (Tool.objects.filter(name=name).exists() or name in stored_tools()):
            raise forms.ValidationError(f"No tool is named “{name}”.")
        return name

    def clean_reviewer(self) -> str:
        name: str = self.cleaned_data["reviewer"]
        if name and not User.objects.filter(username__iexact=name).exists():
            raise forms.ValidationError(f"Nobody is named “{name}”.")
        return name

    def clean(self) -> None:
        for name in self.fields:
            if len(self.query.getlist(name)) > 1:
                self.add_error(name, "The address gives this more than once.")
        since, until = self.cleaned_data.get("since"), self.cleaned_data.get("until")
        if since and until and until < since:
            self.add_error("until", "This is before the first day.")

    @property
    def search(self) -> Search:
        """Only for a form that is valid."""
        asked = self.cleaned_data
        return Search(
            anything=asked["q"],
            as_typed=self.query.get("q", "").strip(),
            **{name: asked[name] for name in ("agent", "tool", "subject", "reviewer", "status")},
            start=asked["since"] and start_of(asked["since"], self.time_zone),
            end=asked["until"] and start_of(asked["until"] + timedelta(days=1), self.time_zone),
        )

    @property
    def given(self) -> list[tuple[str, str]]:
        """As they were typed, faults included, so that a link or a redraw never drops one."""
        pairs = [(name, value) for name in self.fields for value in self.query.getlist(name)]
        return [(name, value) for name, value in pairs if value.strip() or name in self.errors]

    @property
    def narrowing(self) -> list[tuple[str, str]]:
        """The label and value of each filter in use, other than the search box."""
        return [(str(self[name].label), value) for name, value in self.given if name != "q"]

    @property
    def faults(self) -> list[str]:
        return [f"{field.label}: {error}" for field in self for error in field.errors]

    def strays(self, *expected: str) -> list[str]:
        return [f"“{name[:40]}” is not a filter." for name in self.query if name not in (*self.fields, *expected)]

    def suggestions(self) -> dict[str, list[str]]:
        people = User.objects.filter(groups__isnull=False).distinct()
        return {
            "agent-names": sorted(Agent.objects.values_list("name", flat=True)),
            "tool-names": sorted(Tool.objects.values_list("name", flat=True)),
            "reviewer-names": sorted(people.values_list("username", flat=True)),
        }
