import pytest

from core.errors import Refusal
from secondkey.cli import main
from secondkey.cli.arguments import build_parser


@pytest.fixture
def command(world, capsys):
    """Runs a command in this process, and gives its output. `refused` gives its error."""

    def run(*words):
        capsys.readouterr()
        main._dispatch(build_parser().parse_args(list(map(str, words))))
        return capsys.readouterr().out

    def refused(*words):
        with pytest.raises(Refusal) as refusal:
            run(*words)
        return refusal.value.message

    run.refused = refused
    return run


@pytest.fixture
def checkpoint(command, tmp_path):
    def take(name="checkpoints.jsonl"):
        with (tmp_path / name).open("a") as file:
            file.write(command("audit", "checkpoint"))
        return tmp_path / name

    return take


@pytest.fixture
def paid(world, bot, reviewer):
    """A refund with four events, the only ones in its agent's chain."""
    action = bot.refund(45_000, reason="It arrived broken.")
    reviewer.approve(action, comment="Seen the photo.")
    world.work()
    return action


@pytest.fixture
def chain(bot):
    return f"agent:{bot.key.agent_id}"
