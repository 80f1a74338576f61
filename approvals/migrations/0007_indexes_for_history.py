"""Indexes for searching history by tool, by subject of any kind, and by reviewer."""

from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("agents", "0002_reasons_for_loosening"),
        ("approvals", "0006_due_index"),
        ("policies", "0003_monitors"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="action",
            name="actions_of_subject",
        ),
        migrations.AddIndex(
            model_name="action",
            index=models.Index(fields=["tool", "created_at", "id"], name="actions_of_tool"),
        ),
        migrations.AddIndex(
            model_name="action",
            index=models.Index(fields=["subject", "counted_at"], name="actions_on_subject"),
        ),
        migrations.AddIndex(
            model_name="review",
            index=models.Index(fields=["reviewer", "created_at"], name="reviews_of_person"),
        ),
    ]
