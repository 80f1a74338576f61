from django.db import migrations, models

import core.clock


class Migration(migrations.Migration):
    dependencies = [
        ("notifications", "0002_alerts_and_halts"),
    ]

    operations = [
        migrations.AlterField(
            model_name="channel",
            name="since",
            field=models.DateTimeField(default=core.clock.now),
        ),
        migrations.AlterField(
            model_name="delivery",
            name="created_at",
            field=models.DateTimeField(db_index=True, default=core.clock.now, verbose_name="time"),
        ),
        migrations.AlterField(
            model_name="delivery",
            name="due_at",
            field=models.DateTimeField(default=core.clock.now, null=True, verbose_name="next attempt"),
        ),
        migrations.AlterField(
            model_name="slackrequest",
            name="received_at",
            field=models.DateTimeField(default=core.clock.now),
        ),
    ]
