"""Requests generated from the OpenAPI document, well formed and not, sent in-process."""

import schemathesis
from fastapi import FastAPI
from hypothesis import HealthCheck, Phase, settings
from schemathesis.specs.openapi.checks import positive_data_acceptance

from stockfinch.web.api._routes import add_api

app = FastAPI()
add_api(app)
# The coverage phase tries every bound of every key, which takes too long for each test run.
config = schemathesis.Config.from_dict({"seed": 0, "phases": {"coverage": {"enabled": False}}})
schema = schemathesis.openapi.from_asgi("/api/v1/openapi.json", app, config=config)


@schema.parametrize()
@settings(
    max_examples=15,
    derandomize=True,
    deadline=None,
    database=None,
    phases=[Phase.explicit, Phase.generate],
    suppress_health_check=list(HealthCheck),
)
def test_every_answer_fits_the_openapi_document(case):
    # No schema can say which positions are playable, so a well-formed one may be refused.
    case.call_and_validate(excluded_checks=[positive_data_acceptance])
