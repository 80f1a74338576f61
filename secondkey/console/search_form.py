"""The search form, bound to a URL's query."""

import re
from collections.abc import Collection
from datetime import UTC, date, datetime, timedelta
from functools import cached_property
from typing import TYPE_CHECKING, Any
from urllib.parse import urlencode
from uuid import UUID

from django import forms
from django.contrib.auth.models import User
from django.http import QueryDict
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from approvals.lifecycle.search_text import normalised
from approvals.lifecycle.statements import stored_tools
from approvals.models import Action, Status
from approvals.privacy.visibility import Visibility
from approvals.reports.related_activity import SIMILAR_DECISIONS, similar_decisions
from approvals.reports.search.finding import ActionSearch, people_named
from approvals.reports.search.words import SearchTerms, parse_search_terms
from core.days import start_of
from policies.engine.proposals import MAX_SUBJECT_LENGTH, normalise_subject
from secondkey.console.local_time import Locale

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

_MAX_WORDS = 30
_YEARS = range(1970, 3000)
_POLICY_LABELS = {
    "allow": gettext_lazy("auto-approved"),
    "review": gettext_lazy("sent to people"),
    "decided": gettext_lazy("decided by people"),
    "deny": gettext_lazy("denied by policy"),
    "judged": gettext_lazy("judged"),
    "unjudged": gettext_lazy("not judged"),
}
_DAY = re.compile(r"[^T :]*")
_OFFSET = re.compile(r"(?<=[:.]\d\d) (?=\d\d:?\d\d$)|(?<=\d{3}) (?=\d\d:?\d\d$)")


class _SearchText(forms.CharField):
    def __init__(self, label: "StrOrPromise", **attributes: str) -> None:
        widget = forms.TextInput({"autocomplete": "off", "autocapitalize": "none", "spellcheck": "false"} | attributes)
        super().__init__(label=label, required=False, max_length=MAX_SUBJECT_LENGTH, widget=widget)


class _SubjectId(_SearchText):
    def clean(self, value: Any) -> str:
        text = super().clean(value)
        try:
            return normalise_subject(text) if text else ""
        except ValueError as error:
            raise forms.ValidationError(str(error)) from None


class _RunLabel(_SearchText):
    def __init__(self, label: "StrOrPromise") -> None:
        super().__init__(label)
        self.strip = False


class _DayOrInstant(forms.Field):
    """A day, or an instant. One with no offset is in the reader's zone."""

    def __init__(self, label: "StrOrPromise") -> None:
        super().__init__(label=label, required=False, widget=forms.DateInput({"type": "date"}))

    def to_python(self, value: str | None) -> date | None:
        if not (text := (value or "").strip()):
            return None
        try:
            # A plus that was not encoded in the address arrives as a space.
            read = date.fromisoformat(text) if _DAY.fullmatch(text) else datetime.fromisoformat(_OFFSET.sub("+", text))
        except ValueError:
            message = _("This is not a date such as 2030-01-31, or a time such as 2030-01-31T09:30:00Z.")
            raise forms.ValidationError(message) from None
        if read.year not in _YEARS:
            raise forms.ValidationError(f"The year must be from {_YEARS[0]} to {_YEARS[-1]}.")
        return read


class SearchForm(forms.Form):
    q = _SearchText("Search", id="search", type="search")
    agent = _SearchText("Agent", list="agent-names")
    tool = _SearchText("Tool", list="tool-names")
    subject = _SubjectId("Subject")
    reviewer = _SearchText("Reviewer", list="reviewer-names")
    since = _DayOrInstant(gettext_lazy("From"))
    until = _DayOrInstant(gettext_lazy("Until"))
    run = _RunLabel(gettext_lazy("Run"))
    status = forms.ChoiceField(
        label="Status",
        required=False,
        choices=[("", "any"), *((status, status) for status in Status.values)],
        error_messages={"invalid_choice": f"It must be one of {', '.join(Status.values)}."},
    )
    policy = forms.ChoiceField(
        label=gettext_lazy("Policy"),
        required=False,
        choices=[("", gettext_lazy("any")), *_POLICY_LABELS.items()],
        error_messages={"invalid_choice": f"It must be one of {', '.join(_POLICY_LABELS)}."},
    )
    similar = forms.CharField(label=gettext_lazy("Similar"), required=False, widget=forms.HiddenInput)

    def __init__(self, query: QueryDict, locale: Locale, visibility: Visibility, only: Collection[str] = ()) -> None:
        """With `only`, it has just those fields."""
        super().__init__(query, auto_id="filter-%s")
        self.query, self.time_zone, self.languages = query, locale.time_zone, locale.languages
        self.visibility = visibility
        self.fields["q"].widget.attrs["placeholder"] = _("Id, name, amount or date")
        for name in ("since", "until"):
            # A date control would show anything else as empty, and drop it from the next search.
            if not re.fullmatch(r"(\d{4}-\d\d-\d\d)?", query.get(name, "")):
                self.fields[name].widget = forms.TextInput()
        self.fields = {name: field for name, field in self.fields.items() if name in only or not only}

    def clean_q(self) -> str:
        typed: str = self.cleaned_data["q"]
        if len(normalised(typed).split()) > _MAX_WORDS:
            raise forms.ValidationError(_("A search has %(most)d words at most.") % {"most": _MAX_WORDS})
        return typed

    def clean_agent(self) -> str:
        name: str = self.cleaned_data["agent"]
        if name and not self.visibility.agents.filter(name=name).exists():
            raise forms.ValidationError(f"No agent is named “{name}”.")
        return name

    def clean_tool(self) -> str:
        name: str = self.cleaned_data["tool"]
        # A tool that has left the policy is still named by its actions.
        if name and name not in self.visibility.tools and not self._is_in_history(name):
            raise forms.ValidationError(f"No tool is named “{name}”.")
        return name

    def _is_in_history(self, tool: str) -> bool:
        return tool in stored_tools() and self.visibility.actions.filter(tool=tool).exists()

    def clean_reviewer(self) -> str:
        name: str = self.cleaned_data["reviewer"]
        if name and not (self.visibility.sees_any and people_named(name)):
            raise forms.ValidationError(f"Nobody is named “{name}”.")
        return name

    def clean_similar(self) -> list[UUID] | None:
        """The ids of the similar actions that an action's card counts."""
        if not (given := self.cleaned_data["similar"]):
            return None
        decision, _colon, action_id = given.partition(":")
        if decision not in SIMILAR_DECISIONS:
            values = {"decisions": ", ".join(SIMILAR_DECISIONS)}
            raise forms.ValidationError(_("It must be one of %(decisions)s, then a colon and an action's id.") % values)
        try:
            [action] = self.visibility.shown([self.visibility.actions.get(pk=UUID(action_id))])
            return similar_decisions(action, self.visibility)[decision]
        except (ValueError, Action.DoesNotExist):
            raise forms.ValidationError(_("No action has the id “%(id)s”.") % {"id": action_id[:40]}) from None

    def clean(self) -> None:
        for name in self.fields:
            if len(self.query.getlist(name)) > 1:
                self.add_error(name, "The address gives this more than once.")
        start, end = self._span()
        if start and end and end <= start:
            self.add_error("until", _("This is before the start."))

    def _span(self) -> tuple[datetime | None, datetime | None]:
        """The first instant that is in, and the first that is out. Both ends are included as they were given."""
        since, until = self.cleaned_data.get("since"), self.cleaned_data.get("until")
        step = timedelta(microseconds=1) if isinstance(until, datetime) else timedelta(days=1)
        return since and self._instant(since), until and self._instant(until + step)

    def _instant(self, given: date) -> datetime:
        if isinstance(given, datetime):
            return (given if given.tzinfo else given.replace(tzinfo=self.time_zone)).astimezone(UTC)
        return start_of(given, self.time_zone)

    @cached_property
    def words(self) -> SearchTerms:
        return (
            parse_search_terms(self.cleaned_data["q"], self.time_zone, self.languages)
            if self.is_valid()
            else SearchTerms()
        )

    @property
    def search(self) -> ActionSearch:
        """Only for a form that is valid."""
        filters = {name: value for name, value in self.cleaned_data.items() if name not in ("q", "since", "until")}
        filters["ids"] = filters.pop("similar", None)
        start, end = self._span()
        return ActionSearch(
            self.words, **filters, without_pending=not self.given, start=start, end=end, visibility=self.visibility
        )

    @property
    def with_other_date(self) -> str:
        """The query of this search, with an ambiguous date read the other way."""
        if not ((typed := self.words.date) and typed.other):
            return ""
        text = normalised(self.cleaned_data["q"]).replace(typed.text, typed.other.isoformat(), 1)
        return urlencode(dict(self.given) | {"q": text})

    @property
    def given(self) -> list[tuple[str, str]]:
        """As they were typed, faults included, so that a link or a refresh never drops one."""
        pairs = [(name, value) for name in self.fields for value in self.query.getlist(name)]
        return [(name, value) for name, value in pairs if value.strip() or name in self.errors]

    @property
    def active_filters(self) -> list[tuple[str, str]]:
        """The label and value of each filter in use, other than the search box."""
        return [(str(self[name].label), self._shown(name, value)) for name, value in self.given if name != "q"]

    def _shown(self, name: str, value: str) -> str:
        if self.is_valid() and isinstance(given := self.cleaned_data[name], datetime):
            return f"{self._instant(given).astimezone(self.time_zone):%Y-%m-%d %H:%M:%S}"
        if name == "similar":
            return value.partition(":")[0]
        return str(_POLICY_LABELS.get(value, value)) if name == "policy" else value

    @property
    def faults(self) -> list[str]:
        return [f"{field.label}: {error}" for field in self for error in field.errors]

    def unknown_parameters(self, *expected: str) -> list[str]:
        return [f"“{name[:40]}” is not a filter." for name in self.query if name not in (*self.fields, *expected)]

    def suggestions(self) -> dict[str, list[str]]:
        people = User.objects.filter(groups__isnull=False).distinct()
        return {
            "agent-names": sorted(self.visibility.agents.values_list("name", flat=True)),
            "tool-names": sorted(self.visibility.tools),
            "reviewer-names": sorted(people.values_list("username", flat=True)) if self.visibility.sees_any else [],
        }
