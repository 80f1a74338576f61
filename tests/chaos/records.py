"""What the drivers did and were told, and everything else that the checker reads."""

from dataclasses import dataclass, field


@dataclass
class Proposal:
    agent: str
    tool: str
    arguments: dict
    id: str = ""
    """From the first acknowledgement."""
    told: list = field(default_factory=list)
    """The id and the status in each reply about it."""
    was_cancelled: bool = False

    @property
    def ref(self):
        return self.arguments["ref"]


@dataclass(frozen=True)
class Review:
    ref: str
    person: str
    decision: str
    """`approve`, `deny` or `edit`."""
    digest: str
    arguments: dict
    """As the person read them, or as they edited them."""
    outcome: str
    """`acknowledged`, `refused`, or `unanswered`: it may or may not have been recorded."""


@dataclass
class Evidence:
    limits: object
    proposals: dict = field(default_factory=dict)
    reviews: list = field(default_factory=list)
    effects: list = field(default_factory=list)
    """The receiver's ledger."""
    surprises: list = field(default_factory=list)
    """Replies that the API's description does not allow, and processes that ended by themselves."""
    stored: list = field(default_factory=list)
    """Every action, as the API lists it in the end."""
    stored_reviews: set = field(default_factory=set)
    """The action's id, the person, the decision and the digest."""
    verifications: dict = field(default_factory=dict)
    """What each of Secondkey's own verifications objected to."""
    counts: dict = field(default_factory=dict)
    least: dict = field(default_factory=dict)
    """For some of the counts, what a run must reach to mean anything."""
