from typing import Any

from django import forms
from django.contrib import admin

from agents.models import Agent, Zone
from connectors.models import Connector
from secondkey.admin.fields import checkbox_list, zone_choices
from secondkey.admin.policy import PolicyAdmin


class ZoneForm(forms.ModelForm[Zone]):
    accepts_from = checkbox_list("Agents of these zones may reach this zone's connectors, always with review.")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        field: Any = self.fields["accepts_from"]
        zone = self.instance
        field.choices = lambda: [it for it in zone_choices() if it[0] != zone.name or zone.name in zone.accepts_from]


@admin.register(Zone)
class ZoneAdmin(PolicyAdmin):
    section = "zones"
    form = ZoneForm
    change_list_template = "admin/zone_list.html"
    fields = ["name", "accepts_from"]
    list_display = ["name", "accepts", "its_agents", "its_connectors"]

    @admin.display(description="Accepts from")
    def accepts(self, zone: Zone) -> str:
        return ", ".join(zone.accepts_from) or "no other zone"

    @admin.display(description="Agents")
    def its_agents(self, zone: Zone) -> str:
        return ", ".join(Agent.objects.filter(zone=zone.name, active=True).values_list("name", flat=True)) or "none"

    @admin.display(description="Connectors")
    def its_connectors(self, zone: Zone) -> str:
        return ", ".join(Connector.objects.filter(zone=zone.name).values_list("name", flat=True)) or "none"
