"""Finds the arguments that a known interpreter would read as code, as a script's name, or as a program to start.

This only catches an admin's mistake. No list of such programs is complete: `SECONDKEY_PROGRAMS` is the real limit.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import PurePosixPath
from typing import Literal


@dataclass(frozen=True)
class Syntax:
    """How a program reads its command line. Options are listed with spaces between them."""

    operands: Literal["script", "command", "code", "data"]
    """`script`: the first is code or its file, unless a `program` option was given. `command`: they are another
    command line. `code`: all are code. `data`: none is."""
    program: str = ""
    """Options whose value is the program, or its file."""
    code: str = ""
    """Other options whose value is, or can load, code."""
    data: str = ""
    """Options whose value is only a value."""
    pairs: str = ""
    """Options with two such values."""
    attached: str = ""
    """Options that take only the rest of their own word, as in -i.bak."""
    inline: str = ""
    """Flags which say that the first operand is code."""
    runs_operands: str = ""
    """Flags after which all operands can be code."""
    leading: int = 0
    """How many operands, such as a host or a duration, come before those that `operands` describes."""
    subcommands: str = ""
    permutes: bool = False
    """Whether options can follow operands."""


_SHELL = Syntax("script", code="-o -O +o +O --rcfile --init-file", inline="-c")
_PYTHON = Syntax("script", program="-c -m", code="-W -X --check-hash-based-pycs")
_NODE = Syntax(
    "script",
    program="-e --eval",
    code="-r --require --import --loader --experimental-loader --env-file --input-type -C --conditions --config",
    inline="-p --print",
    subcommands="run eval",
)
_AWK = Syntax("script", program="-f -e -E --file --source --exec", code="-i -l -W --include --load", data="-v -F")
_SYNTAXES = {
    "sh bash dash ash zsh ksh mksh rbash csh tcsh": _SHELL,
    "fish": Syntax("script", program="-c --command", code="-C --init-command"),
    "python pypy ipython": _PYTHON,
    "node nodejs deno bun tsx ts-node": _NODE,
    "perl": Syntax("script", program="-e -E", code="-I", attached="-M -m -i -x -F -C -d -D -V", runs_operands="-n -p"),
    "ruby": Syntax("script", program="-e", code="-r -I -C -E", attached="-i -x -F -K -W"),
    "php": Syntax("script", program="-r -f -R -F --run --file", code="-B -E -d -c -z --define"),
    "lua luajit": Syntax("script", code="-e -l"),
    "r rscript osascript julia": Syntax("script", program="-e --eval"),
    "tclsh expect": Syntax("script", program="-f", code="-c"),
    "awk gawk mawk nawk": _AWK,
    "sed gsed": Syntax("script", program="-e -f --expression --file", data="-l", attached="-i", permutes=True),
    "jq": Syntax("script", code="-L", data="--indent", pairs="--arg --argjson --slurpfile --rawfile", permutes=True),
    "psql": Syntax("data", program="-c -f --command --file", data="-d -h -p -U -v -o -F -P -R -L -T", permutes=True),
    "mysql mariadb": Syntax(
        "data", program="-e --execute", code="--init-command", data="-D -h -P -S -u", attached="-p", permutes=True
    ),
    # These join their operands into one text, and run that.
    "sqlite mongo mongosh cmd watch parallel su": Syntax("code"),
    "ssh": Syntax("code", code="-o -F -I", data="-b -B -c -D -e -E -i -J -l -L -m -O -p -Q -R -S -w -W", leading=1),
    # These start another program.
    "env": Syntax("command", data="-u -C -a --unset --chdir", runs_operands="-S --split-string"),
    "sudo doas": Syntax("command", data="-u -g -C -D -p -R -r -t -T -U --user --group --chdir --prompt"),
    "runuser": Syntax("command", data="-u -g -G --user --group", runs_operands="-c --command", permutes=True),
    "xargs": Syntax("command", data="-a -d -E -I -L -n -P -s --arg-file --delimiter --max-args --max-procs"),
    "timeout": Syntax("command", data="-k -s --kill-after --signal", leading=1),
    "flock": Syntax("command", program="-c --command", data="-w -E --timeout", leading=1),
    "chroot taskset chrt": Syntax("command", leading=1),
    "nice ionice": Syntax("command", data="-n -c --adjustment --class --classdata"),
    "stdbuf time": Syntax("command", data="-i -o -e -f"),
    "nohup setsid busybox": Syntax("command"),
}
_BY_NAME = {name: syntax for names, syntax in _SYNTAXES.items() for name in names.split()}
_POWERSHELL = ("pwsh", "powershell")


def read_as_code(argv: Sequence[str], arguments: Collection[int]) -> dict[int, str]:
    """The positions in `argv` where an argument would be read as code, each with the program that reads it."""
    found = {index: name for index, name, _ in _code_in(argv, 0, arguments)}
    # Any program may start an interpreter, as `docker exec` does. There only an option such as -c is taken as proof,
    # since the word may be something else: `kubectl drain node {name}`.
    for start in range(1, len(argv)):
        found |= {index: name for index, name, is_certain in _code_in(argv, start, arguments) if is_certain}
    return {index: name for index, name in found.items() if index in arguments}


def _code_in(argv: Sequence[str], start: int, arguments: Collection[int]) -> Iterator[tuple[int, str, bool]]:
    """For the program at `start`: each position that it reads as code, its name, and whether an option says so."""
    name = PurePosixPath(argv[start]).name.lower().removesuffix(".exe")
    name = re.sub(r"[-.0-9]+t?$", "", name)
    if name in _POWERSHELL:
        yield from ((index, name, is_certain) for index, is_certain in _powershell_code(argv, start))
    if (syntax := _BY_NAME.get(name)) is None:
        return
    line = _read(syntax, argv, start)
    has_program = not line.options.isdisjoint(syntax.program.split())
    yield from ((index, name, option in syntax.program.split()) for index, option in line.code.items())
    # An argument may start with a dash after any `--`, even one that an outer program took for itself.
    yield from ((index, name, False) for index in line.could_be_options if index in arguments and "--" in argv[:start])
    operands = line.operands[syntax.leading :]
    if syntax.operands == "code" or not line.options.isdisjoint(syntax.runs_operands.split()):
        yield from ((index, name, False) for index in operands)
    elif syntax.operands == "script" and operands and not has_program:
        yield operands[0], name, not line.options.isdisjoint(syntax.inline.split())
    elif syntax.operands == "command" and operands:
        yield operands[0], name, False
        yield from _code_in(argv, operands[0], arguments)


@dataclass
class _CommandLine:
    options: set[str]
    code: dict[int, str]
    """The positions of values that are code, each with its option."""
    operands: list[int]
    could_be_options: list[int]
    """The operands that would be read as options if they started with a dash."""


def _read(syntax: Syntax, argv: Sequence[str], start: int) -> _CommandLine:
    line, positions = _CommandLine(set(), {}, [], []), iter(range(start + 1, len(argv)))
    for index in positions:
        word = argv[index]
        if word == "--":
            break
        if word.startswith(("-", "+") if syntax is _SHELL else "-"):
            _read_option(syntax, word, positions, line)
            if syntax is _PYTHON and not line.options.isdisjoint(syntax.program.split()):
                break  # Python reads no option after its program.
        elif not (word in syntax.subcommands.split() or (syntax.operands == "command" and re.match(r"\w+=", word))):
            line.operands.append(index)
            line.could_be_options.append(index)
            if len(line.operands) > syntax.leading and not syntax.permutes:
                break
    line.operands += positions
    return line


def _read_option(syntax: Syntax, word: str, positions: Iterator[int], line: _CommandLine) -> None:
    """One word, such as --eval, --eval=x or -lc, and the values that follow it."""
    if word.startswith("--"):
        name, equals, _ = word.partition("=")
        options = [(name, bool(equals))]
    else:
        options = [(word[0] + letter, position < len(word) - 1) for position, letter in enumerate(word) if position]
    for option, has_more in options:
        line.options.add(option)
        is_code = option in f"{syntax.program} {syntax.code}".split()
        count = 2 if option in syntax.pairs.split() else int(is_code or option in syntax.data.split())
        if count and not has_more:
            values = list(islice(positions, count))
            line.code |= dict.fromkeys(values if is_code else (), option)
        if count or option in syntax.attached.split():
            return


def _powershell_code(argv: Sequence[str], start: int) -> Iterator[tuple[int, bool]]:
    """It joins all that follows into one command, unless -File names a script. An option may be shortened."""
    has_command = False
    for index in range(start + 1, len(argv)):
        yield index, has_command
        if not has_command and argv[index - 1].lower() in ("-f", "-fi", "-fil", "-file"):
            return
        has_command |= len(argv[index]) > 1 and "-command".startswith(argv[index].lower())
