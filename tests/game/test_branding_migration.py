"""The upgrade from release 1.1.0, in which SiteBranding was called SiteLook."""

import pytest
from django.contrib.auth.models import Group, Permission, User
from django.core.management import call_command
from django.db import connection

from game.models import SiteBranding


def permissions(username):
    return User.objects.get(username=username).get_all_permissions()


@pytest.mark.slow
def test_the_branding_and_its_permissions_survive_both_ways(transactional_db):
    SiteBranding(pk=1, name="Bird Words").save()
    designers = Group.objects.create(name="Designers")
    designers.permissions.add(Permission.objects.get(codename="change_sitebranding"))
    ann = User.objects.create_user("ann")
    ann.groups.add(designers)
    ann.user_permissions.add(Permission.objects.get(codename="view_sitebranding"))

    try:
        call_command("migrate", "game", "0016_one_window_for_everyone", verbosity=0)
        assert permissions("ann") == {"game.view_sitelook", "game.change_sitelook"}
        with connection.cursor() as cursor:
            cursor.execute("SELECT name FROM game_sitelook")
            assert cursor.fetchall() == [("Bird Words",)]
    finally:
        call_command("migrate", verbosity=0)

    assert SiteBranding.current().name == "Bird Words"
    assert permissions("ann") == {"game.view_sitebranding", "game.change_sitebranding"}
    assert not Permission.objects.filter(content_type__model="sitelook").exists()
    assert Permission.objects.filter(content_type__model="sitebranding").count() == 2
