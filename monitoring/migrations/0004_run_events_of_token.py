from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("agents", "0004_byte_budgets_and_token_uses"),
        ("monitoring", "0003_alert_items"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="runevent",
            index=models.Index(
                condition=models.Q(("token__isnull", False)), fields=["token"], name="run_events_of_token"
            ),
        ),
    ]
