"""A model while it is being worked out."""

from dataclasses import dataclass, field

from beachhead.army import Kind, ModelTrait
from beachhead.importing.inference.entries import Entry
from beachhead.importing.inference.kinds import Verdict

MEN = (Kind.TROOPER, Kind.CHARACTER)


@dataclass(eq=False)
class Figure:
    entry: Entry
    name: str
    verdict: Verdict
    traits: set[ModelTrait] = field(default_factory=set)
    wargear: list[str] = field(default_factory=list)
    own_arms: list[str] = field(default_factory=list)
    """The sort of each item that some fellows lack: nobody gets two of a sort while others have none."""
    suspected: dict[str, ModelTrait] = field(default_factory=dict)
    """Weapons that are heavy or special unless it turns out that the whole squad has them."""
    gun: "Figure | None" = None
    mount: Entry | None = None

    @property
    def kind(self) -> Kind:
        return self.verdict.kind

    @property
    def is_rank_and_file(self) -> bool:
        return self.kind is not Kind.CHARACTER and ModelTrait.SERGEANT not in self.traits

    @property
    def is_plain(self) -> bool:
        """Free to be handed the squad's heavy weapon, special weapon or comm-link."""
        return self.is_rank_and_file and not self.suspected and self.traits <= {ModelTrait.TERMINATOR}
