from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("policies", "0005_privacy")]

    operations = [
        migrations.AddField(
            model_name="policyversion",
            name="has_reached_actions",
            field=models.BooleanField(db_default=True, editable=False),
        ),
    ]
