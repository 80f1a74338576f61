from celery import Celery

# Without the Django fix-up, which would run every system check at start and close the shared pool between tasks.
app = Celery("secondkey", fixups=[])
app.config_from_object("django.conf:settings", namespace="CELERY")
app.set_default()
