import signal

import pytest
from systems import data_folder_variables

# A shell ignores Ctrl-C for a job in the background, and so would every process that a test starts.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True, scope="session")
def _own_data_folder(tmp_path_factory):
    """Reviews are kept in the user's data folder, which tests must leave alone."""
    with pytest.MonkeyPatch.context() as patch:
        for name, value in data_folder_variables(tmp_path_factory.mktemp("data")).items():
            patch.setenv(name, value)
        yield
