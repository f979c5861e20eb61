from django.apps import AppConfig


class ProjectConfig(AppConfig):
    name = "wordle_site"

    def ready(self) -> None:
        from wordle_site import checks  # noqa: F401 (importing registers them)
