from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("agents", "0003_suspended_keys"),
    ]

    operations = [
        migrations.AddField(
            model_name="agent",
            name="bytes_fetched",
            field=models.PositiveBigIntegerField(default=0, editable=False),
        ),
        migrations.AddField(
            model_name="agent",
            name="bytes_sent",
            field=models.PositiveBigIntegerField(default=0, editable=False),
        ),
        migrations.AddField(
            model_name="agent",
            name="bytes_started",
            field=models.FloatField(default=0, editable=False),
        ),
        migrations.AddField(
            model_name="token",
            name="kept_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="token",
            name="uses",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddIndex(
            model_name="token",
            index=models.Index(condition=models.Q(("kept_at", None)), fields=["expires_at"], name="tokens_to_delete"),
        ),
    ]
