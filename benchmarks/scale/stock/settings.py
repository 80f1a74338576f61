"""What `startproject` writes, with DEBUG off and a connection pool as large as Secondkey's."""

import secrets

import environ

env = environ.Env()

SECRET_KEY = secrets.token_hex()
ALLOWED_HOSTS = ["127.0.0.1"]
ROOT_URLCONF = "benchmarks.scale.stock.views"
INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "rest_framework",
    "benchmarks.scale.stock",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
DATABASES = {"default": env.db("STOCK_DATABASE_URL") | {"OPTIONS": {"pool": {"min_size": 1, "max_size": 16}}}}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
BROKER_URL = env("STOCK_REDIS_URL")
