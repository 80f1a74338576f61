from django.db import migrations, models

import core.fields


class Migration(migrations.Migration):
    dependencies = [
        ("policies", "0003_monitors"),
    ]

    operations = [
        migrations.AddField(
            model_name="tier",
            name="daily_cap",
            field=models.CharField(blank=True, max_length=64),
        ),
        migrations.AddField(
            model_name="tool",
            name="confirm",
            field=core.fields.JSONTextField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="tool",
            name="receipt",
            field=models.TextField(blank=True),
        ),
        migrations.CreateModel(
            name="FileItem",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("section", models.CharField(max_length=16)),
                ("name", models.CharField(max_length=64)),
                ("file", models.TextField()),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("section", "name"), name="one_file_per_item")],
            },
        ),
    ]
