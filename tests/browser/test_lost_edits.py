from importlib import import_module
from pkgutil import iter_modules
from random import Random

import pytest

from tests.browser import drivers
from tests.browser.bad_link import FATES, BadLink

EDITS = 8
PAGES = [module.name for module in iter_modules(drivers.__path__)]


@pytest.mark.parametrize("seed", [1, 2])
@pytest.mark.parametrize("name", PAGES)
def test_the_server_ends_up_with_what_the_user_did(page, request, name, seed):
    driver = import_module(f"{drivers.__name__}.{name}").Driver(page, request)
    user, link = Random(seed), BadLink(page, Random(seed))
    edits = 0
    while edits < EDITS or link.seen != set(FATES):
        driver.edit(user)
        edits += 1
        link.step()
        if edits >= EDITS:
            link.settle()
    if hasattr(driver, "finish"):
        driver.finish(user)
        link.settle()
    assert link.state == "saved"
    assert driver.stored() == driver.done
