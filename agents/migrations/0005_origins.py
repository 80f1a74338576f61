import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("agents", "0004_byte_budgets_and_token_uses"),
    ]

    operations = [
        migrations.CreateModel(
            name="UserMessage",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("created_at", models.DateTimeField()),
                ("position", models.PositiveBigIntegerField(default=0)),
                ("salt", models.CharField(max_length=32)),
                ("text", models.TextField()),
                (
                    "token",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="messages", to="agents.token"
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
    ]
