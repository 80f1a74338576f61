"""Imports an OpenAPI document, and calls each operation on a fake that openapi-core checks by the same document.

No address in the document is contacted.
"""

import json
import re
import sys
import time
import warnings
from collections import Counter
from contextlib import closing
from decimal import Decimal
from pathlib import Path
from urllib.parse import parse_qsl, unquote, urlsplit

from jsonschema_path import SchemaPath
from openapi_core import V30RequestUnmarshaller, V31RequestUnmarshaller
from openapi_core.testing import MockRequest

from benchmarks.figures import require
from benchmarks.schema_samples import sample
from benchmarks.stage import parser
from connectors.kinds.base import Call, Ending
from connectors.kinds.http.requests import HttpRequest
from connectors.scrubber import Scrubber
from policies.engine.compiled import Policy
from policies.engine.document import AgentSpec
from policies.engine.proposals import InvalidArguments, freeze
from policies.file.loading import parse_file
from policies.importing.openapi.access import main_server, servers_of
from policies.importing.openapi.media import essence, is_json
from policies.importing.openapi.operations import operations_of
from policies.importing.openapi.parameters import headers_in
from policies.importing.openapi.policy import imported
from policies.importing.openapi.reading import read_document
from policies.importing.openapi.writing import file_of
from policies.items import validated
from tests.harness.receiver import Receiver, answer

AGENT = AgentSpec(name="bot")
TOKEN_PATH = "/token-of-the-fake"


class Fake:
    """Answers 400 to a request that the document does not allow, and keeps what it read from the last one."""

    def __init__(self, document, receiver):
        self.url, self.received, self.read = receiver.url, None, None
        operations, paths = operations_of(document), {}
        server = main_server(operations, document)
        for it in operations:
            if server in servers_of(it, document):
                paths[it.path] = it.shared | {"servers": [{"url": receiver.url}]}
        # Each value stays as it was sent. The library would turn a date into an object, and refuse an unknown format.
        self._formats = dict.fromkeys(re.findall(r'"format": "([^"]*)"', json.dumps(document)), lambda value: value)
        self._spec = SchemaPath.from_dict(document | {"paths": paths})
        self._reader = V31RequestUnmarshaller if str(document["openapi"]).startswith("3.1") else V30RequestUnmarshaller
        receiver.default = self._respond

    def _respond(self, handler, received):
        if received.path == TOKEN_PATH:
            return answer(200, {"access_token": "sample-token", "token_type": "Bearer"})(handler, received)
        url, media_type = urlsplit(received.path), received.headers.get("Content-Type", "")
        request = MockRequest(
            self.url,
            received.method,
            unquote(url.path),
            args=parse_qsl(url.query, keep_blank_values=True),
            headers=dict(received.headers),
            data=received.body,
            content_type=media_type,
        )
        parsers = {essence(media_type): lambda raw, **_: json.loads(raw)} if is_json(media_type) else {}
        reader = self._reader(
            self._spec, extra_format_unmarshallers=self._formats, extra_media_type_deserializers=parsers
        )
        with warnings.catch_warnings(action="ignore"):  # Of deprecated operations, and of OAuth 2.
            self.received, self.read = received, reader.unmarshal(request)
        errors = [f"{error}: {error.__cause__}"[-300:] for error in self.read.errors]
        return answer(400 if errors else 200, {"errors": errors})(handler, received)

    def changed(self, tool, arguments):
        """The names of the arguments that did not arrive as they were given."""
        request, found = HttpRequest.model_validate(tool.spec.request), self.read.parameters
        places = {"path": found.path, "query": found.query, "header": found.header}
        places |= {"body": {request.body_from: self.read.body}, "json": self.read.body, "form": self.read.body}
        wire = unquote(self.received.path) + str(self.received.headers) + self.received.body.decode()
        return [
            name
            for name, value in arguments.items()
            for place in ["path" if name in request.in_path else request.place_of(name)]
            if not _is_same(value, (places[place] or {}).get(request.sent_name(name)), wire)
        ]


def _is_same(given, read, wire):
    """The library adds defaults to an object, and rounds a decimal, whose digits are therefore sought in `wire`."""
    if isinstance(given, dict):
        return isinstance(read, dict) and all(_is_same(it, read.get(name), wire) for name, it in given.items())
    if isinstance(given, list):
        pairs = zip(given, read, strict=True) if isinstance(read, list) and len(read) == len(given) else None
        return pairs is not None and all(_is_same(*pair, wire) for pair in pairs)
    if isinstance(given, str) and type(read) in (int, float):
        return given in wire and type(read)(Decimal(given)) == read
    return given == read


def tools_of(document, url):
    """Each tool that is imported, with every header on offer, and read back from the file."""
    operations = operations_of(document)
    result = imported(document, operations, base_url=url, headers=headers_in(operations, document))
    result.connector.pop("client_certificate", None)
    if "token_url" in (auth := result.connector.get("auth", {})):
        auth["token_url"] = url + TOKEN_PATH
    return Policy(validated(parse_file(file_of(result), "policy.yaml").items)).tools


def perform(tool, arguments):
    call = Call(tool.spec.request, arguments, "sample-key", time.monotonic() + 30)
    return tool.connector.perform(call, "sample:secret", Scrubber())


def fault_in(fake, tool, arguments):
    """Empty if Secondkey and the fake both accept the call, and each value arrives."""
    try:
        outcome = perform(tool, freeze(tool, agent=AGENT, arguments=arguments, reason="").arguments)
    except InvalidArguments as error:
        who = "Only Secondkey" if perform(tool, arguments).ending is Ending.SUCCEEDED else "Both"
        return f"{who} refused it: {error.message}"
    if outcome.ending is not Ending.SUCCEEDED:
        return f"The fake refused it: {outcome.result or outcome.error}"
    changed = fake.changed(tool, arguments)
    return f"These did not arrive as given: {', '.join(changed)}" if changed else ""


def check(fake, tools):
    """Yields each tool's name, the kind of call, and its fault."""
    for name, tool in tools.items():
        for kind, is_full in (("required arguments", False), ("all arguments", True)):
            arguments = sample(tool.spec.parameters, is_full=is_full)
            yield name, kind, fault_in(fake, tool, arguments)


def wrong_calls_refused(fake, tools):
    """Each is sent without Secondkey's validation, and has a word for every argument."""
    refused = 0
    for tool in tools.values():
        outcome = perform(tool, dict.fromkeys(sample(tool.spec.parameters, is_full=True), "wrong"))
        refused += bool(outcome.result) and outcome.result["status"] == 400
    return refused


def main():
    options = parser(__doc__, server=False)
    options.add_argument("document", type=Path)
    document = read_document(options.parse_args().document)
    with closing(Receiver()) as receiver:
        fake, tools, passed = Fake(document, receiver), tools_of(document, receiver.url), Counter()
        print(f"Converted {len(tools)} of {len(operations_of(document))} operations.")
        for name, kind, fault in check(fake, tools):
            passed[kind] += not fault
            if fault:
                print(f"{name}, with {kind}: {fault[:500]}", file=sys.stderr)
        for kind, count in passed.items():
            print(f"With {kind}, {count} of {len(tools)} calls were valid and arrived as given.")
        refused = wrong_calls_refused(fake, tools)
        print(f'With "wrong" for every argument, and no validation before it, the fake refused {refused}.')
    require(refused, "the fake refused nothing")
    require(set(passed.values()) == {len(tools)}, "some calls did not pass")


if __name__ == "__main__":
    main()
