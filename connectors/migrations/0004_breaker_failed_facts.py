from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("connectors", "0003_breaker_only_facts"),
    ]

    operations = [
        migrations.RemoveField(model_name="breaker", name="only_facts"),
        migrations.AddField(
            model_name="breaker",
            name="failed_facts",
            field=models.PositiveIntegerField(db_default=0, default=0),
        ),
    ]
