from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("connectors", "0002_traffic_and_errands"),
    ]

    operations = [
        migrations.AddField(
            model_name="breaker",
            name="only_facts",
            field=models.BooleanField(db_default=False, default=False),
        ),
    ]
