import django.db.models.deletion
from django.db import migrations, models

import core.fields


class Migration(migrations.Migration):
    dependencies = [
        ("auth", "0012_alter_user_first_name_max_length"),
        ("policies", "0006_versions_reach_actions"),
    ]

    operations = [
        migrations.AddField(
            model_name="tool",
            name="addresses_in",
            field=core.fields.JSONTextField(blank=True, default=dict),
        ),
        migrations.AddField(
            model_name="tool",
            name="targets",
            field=core.fields.JSONTextField(blank=True, default=dict),
        ),
        migrations.AddField(
            model_name="tool",
            name="trusted",
            field=core.fields.JSONTextField(blank=True, default=list),
        ),
        migrations.CreateModel(
            name="ListEntry",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("list_name", models.CharField(max_length=64)),
                ("value", models.TextField()),
                ("salt", models.CharField(blank=True, max_length=32)),
                ("added_at", models.DateTimeField()),
                ("added_by", models.CharField(max_length=32)),
                ("removed_at", models.DateTimeField(null=True)),
                ("removed_by", models.CharField(blank=True, max_length=32)),
            ],
            options={
                "indexes": [models.Index(fields=["list_name", "value"], name="entries_of_list")],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("removed_at", None)), fields=("value", "list_name"), name="one_live_entry"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="ValueList",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=64, unique=True)),
                ("entries", core.fields.JSONTextField(blank=True, default=list)),
                (
                    "managers",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="auth.group",
                    ),
                ),
            ],
            options={
                "verbose_name": "list",
                "ordering": ["name"],
            },
        ),
    ]
