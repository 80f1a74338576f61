import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("approvals", "0014_origins"),
    ]

    operations = [
        migrations.CreateModel(
            name="CountedValue",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("path", models.TextField()),
                ("key", models.BigIntegerField(db_index=True)),
                (
                    "action",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="approvals.action",
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("action", "path"), name="one_value_per_path")],
            },
        ),
    ]
