import sys
from argparse import Namespace

from core.errors import Refusal
from core.text import plural, visible
from policies.file.loading import load_file
from policies.importing.openapi.operations import chosen, operations_of
from policies.importing.openapi.policy import check_headers, imported
from policies.importing.openapi.reading import read_document
from policies.importing.openapi.writing import file_of, omissions
from secondkey.cli.terminal import note, table


def openapi(options: Namespace) -> None:
    document = read_document(options.file)
    operations = chosen(operations_of(document), options.operation or (), options.tag or ())
    if options.list:
        rows = ((it.id or it.name, it.route, ", ".join(it.tags)) for it in operations)
        table(("OPERATION", "REQUEST", "TAGS"), ([visible(cell) for cell in row] for row in rows))
        return
    headers = options.header or ()
    check_headers(headers, document)
    in_force = load_file(options.merge).items if options.merge else None
    if in_force == {}:
        raise Refusal(f"--merge: {options.merge} is empty. If the output went to that file too, the shell emptied it.")
    result = imported(
        document, operations, name=options.connector, base_url=options.base_url, headers=headers, in_force=in_force
    )
    content = file_of(result)
    for line in omissions(result):
        note(line)
    if not result.tools:
        raise Refusal("No operation could be converted.")
    sys.stdout.buffer.write(content)
    note(f"Converted {len(result.tools):,} of {plural(len(operations), 'operation')}. Read the file, then apply it.")
