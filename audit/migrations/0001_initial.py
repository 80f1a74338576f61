from django.db import migrations, models

import core.fields


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Event",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("chain", models.CharField(max_length=32)),
                ("seq", models.PositiveBigIntegerField(verbose_name="position")),
                ("at", models.DateTimeField(verbose_name="time")),
                ("kind", models.CharField(max_length=48)),
                ("actor", models.CharField(max_length=32)),
                ("action_id", models.UUIDField(null=True, verbose_name="action")),
                ("data", core.fields.JSONTextField(default=dict)),
                ("mac", models.CharField(max_length=64, verbose_name="MAC")),
            ],
            options={
                "verbose_name": "audit event",
                "indexes": [models.Index(fields=["action_id", "seq"], name="events_of_action")],
                "constraints": [models.UniqueConstraint(fields=("chain", "seq"), name="one_event_per_position")],
            },
        ),
    ]
