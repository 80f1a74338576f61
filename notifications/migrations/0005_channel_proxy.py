from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("notifications", "0004_details_and_recipients")]

    operations = [
        migrations.AddField(
            model_name="channel",
            name="proxy",
            field=models.CharField(blank=True, db_default="", default="", max_length=300),
        ),
    ]
