from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("policies", "0007_origins"),
    ]

    operations = [
        migrations.AlterField(
            model_name="limit",
            name="max_amount",
            field=models.TextField(blank=True, verbose_name="most money"),
        ),
        migrations.AlterField(
            model_name="limit",
            name="per",
            field=models.TextField(),
        ),
        migrations.AlterField(
            model_name="limit",
            name="window",
            field=models.CharField(blank=True, max_length=16),
        ),
    ]
