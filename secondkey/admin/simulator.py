"""The simulator: type a proposal, and see every verdict on it."""

import json
from functools import reduce
from typing import Any, cast

from django import forms
from django.http import HttpRequest, HttpResponse
from django.utils.html import format_html
from django.views.decorators.http import require_http_methods

from approvals.lifecycle.tokens import MAX_MESSAGE_LENGTH
from approvals.privacy.masking import without_sums
from approvals.reports.simulation import SimulatedDecision, Simulation, simulate
from core import clock
from core.errors import did_you_mean
from policies.engine import paths
from policies.engine.compiled import CompiledTool, Policy
from policies.engine.facts import held_paths
from policies.engine.proposals import UnusableValue
from policies.versions import current_policy
from secondkey.admin.base import page
from secondkey.admin.fields import JSONObject, MultilineText, NameList, example
from secondkey.signin.access import visibility_of

_EMPTY_VALUES = {"integer": 0, "number": 0, "boolean": False, "array": [], "object": {}}


def _skeletons(compiled: CompiledTool) -> dict[str, str]:
    """Something to fill in: the required arguments, and the parts of facts that the tool itself names."""
    tool = compiled.spec
    properties = tool.parameters.get("properties", {})
    types = {name: it.get("type") for name, it in properties.items() if isinstance(it, dict)}
    arguments = {name: _EMPTY_VALUES.get(str(types.get(name)), "") for name in tool.parameters.get("required", ())}
    facts: dict[str, Any] = {name: {} for name in tool.facts}
    for path in sorted(held_paths(compiled), reverse=True):  # So that a value comes after any that lie inside it.
        *parents, last = paths.steps(path)
        parent = facts
        for step in parents:
            parent = parent.setdefault(step, {})
        parent.setdefault(last, 0 if tool.money and path == tool.money.amount else "")
    return {"arguments": json.dumps(arguments, indent=2), "facts": json.dumps(facts, indent=2) if facts else ""}


class ToolSelect(forms.Select):
    """Each option carries its skeletons, for the page's script."""

    skeletons: dict[str, dict[str, str]]

    def create_option(self, name: str, value: Any, *args: Any, **kwargs: Any) -> dict[str, Any]:
        option = super().create_option(name, value, *args, **kwargs)
        option["attrs"] |= {f"data-{field}": text for field, text in self.skeletons.get(value, {}).items()}
        return option


class SimulatorForm(forms.Form):
    agent = forms.ChoiceField()
    tool = forms.ChoiceField(widget=ToolSelect)
    arguments = JSONObject(rows=6, required=False, help_text="As JSON, just as the agent would send them.")
    facts = JSONObject(rows=9, required=False, help_text="Nothing is fetched. Type what each lookup would answer.")
    reason = MultilineText(required=False, strip=False, widget=forms.Textarea({"rows": 2}))
    request = MultilineText(
        label="The user's request",
        required=False,
        max_length=MAX_MESSAGE_LENGTH,
        widget=forms.Textarea({"rows": 2}),
        help_text="It gives an origin only if the agent has context: token.",
    )
    results = JSONObject(
        rows=4, label="Earlier results", required=False, help_text="What tools answered before this, by tool."
    )
    labels = NameList(
        rows=2,
        label="Extra context labels",
        required=False,
        help_text="One on each line. They are added to those that the agent has now.",
    )

    def __init__(self, policy: Policy, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.policy = policy
        fields: Any = self.fields
        for field, names in (("agent", policy.agents), ("tool", policy.tools)):
            fields[field].choices = [("", "Choose…"), *((name, name) for name in names)]
        skeletons = {name: _skeletons(tool) for name, tool in policy.tools.items()}
        fields["tool"].widget.skeletons = skeletons
        if known := sorted({label for labels in policy.labels.values() for label in labels}):
            fields["labels"].help_text += f" Tools give: {', '.join(known)}."
        if policy.trusted:
            name, (path, *_) = next(iter(policy.trusted.items()))
            sample = reduce(lambda inner, step: {step: inner}, reversed([name, *path.split(".")]), cast(Any, "c-1"))
            fields["results"].help_text = format_html("{} {}", fields["results"].help_text, example(sample))
        if not any(tool.has_targets for tool in policy.tools.values()):
            del fields["request"], fields["results"]
        tool = self.initial.get("tool", "")
        holder = next((agent for agent, granted in policy.grants if granted == tool), "")
        self.initial = {"agent": holder, **skeletons.get(tool, {}), **self.initial}

    def clean_results(self) -> dict[str, Any]:
        results: dict[str, Any] = self.cleaned_data["results"]
        for name in (it for it in results if it not in self.policy.tools):
            hint = did_you_mean(name, self.policy.tools)
            raise forms.ValidationError(f"Each key names a tool, and there is no tool {name[:80]!r}.{hint}")
        return results

    def simulation(self) -> Simulation | None:
        if not self.is_valid():
            return None
        try:
            return simulate(self.policy, **self.cleaned_data, now=clock.now())
        except UnusableValue as fault:
            self.add_error("facts", str(fault))
            return None


@require_http_methods(["GET", "HEAD", "POST"])
def show(request: HttpRequest) -> HttpResponse:
    chosen = {field: request.GET[field] for field in ("agent", "tool") if field in request.GET}
    form = SimulatorForm(current_policy(), request.POST if request.method == "POST" else None, initial=chosen)
    simulation = form.simulation()
    verdicts = list(simulation.decision.verdicts) if isinstance(simulation, SimulatedDecision) else []
    if verdicts and form.cleaned_data["tool"] in visibility_of(request).masked_amounts:  # They quote real totals.
        verdicts = [it._replace(explanation=without_sums(it.explanation)) for it in verdicts]
    return page(request, "simulator", title="Simulator", form=form, simulation=simulation, verdicts=verdicts)
