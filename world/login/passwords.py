from django.contrib.auth.hashers import Argon2PasswordHasher


class Hasher(Argon2PasswordHasher):
    """OWASP's least figures for Argon2id. Django's take 100 MB and eight threads for each login."""

    time_cost = 2
    memory_cost = 19 * 1024
    parallelism = 1
