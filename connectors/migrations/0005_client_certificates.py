import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("connectors", "0004_breaker_failed_facts"),
    ]

    operations = [
        migrations.AddField(
            model_name="credential",
            name="part",
            field=models.CharField(
                choices=[("secret", "credential"), ("certificate", "client certificate")],
                db_default="secret",
                default="secret",
                max_length=16,
            ),
        ),
        migrations.AddField(
            model_name="credential", name="subject", field=models.TextField(blank=True, db_default="", default="")
        ),
        migrations.AddField(model_name="credential", name="expires_at", field=models.DateTimeField(null=True)),
        migrations.AlterField(
            model_name="credential",
            name="connector",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="credentials", to="connectors.connector"
            ),
        ),
        migrations.AddConstraint(
            model_name="credential",
            constraint=models.UniqueConstraint(fields=("connector", "part"), name="one_credential_of_each_part"),
        ),
        migrations.AddField(model_name="errand", name="candidate_certificate", field=models.BinaryField(null=True)),
    ]
