from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("agents", "0002_reasons_for_loosening"),
        ("approvals", "0005_tallies"),
        ("policies", "0003_monitors"),
    ]

    operations = [
        migrations.AddIndex(
            model_name="action",
            index=models.Index(
                condition=models.Q(
                    ("claim", None), ("due_at__isnull", False), ("fetch_claim", None), ("held_by", None)
                ),
                fields=["due_at"],
                name="actions_due",
            ),
        ),
    ]
