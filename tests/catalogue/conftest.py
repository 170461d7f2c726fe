from tests.catalogue.test_installed import server  # noqa: F401
