import pytest

from tests.distributed.ranks import Ranks


@pytest.fixture(scope="session")
def groups(tmp_path_factory):
    """Groups of ranks by size. Each starts when first used."""
    folder = tmp_path_factory.mktemp("ranks")
    groups = {size: Ranks(size, folder / str(size)) for size in (2, 3, 4)}
    yield groups
    for group in groups.values():
        group.stop()


@pytest.fixture(params=[2, 3], ids="{} ranks".format)
def ranks(request, groups):
    return groups[request.param]
