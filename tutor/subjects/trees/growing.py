"""A tree grown from a table, greedily, with all that was weighed at each node."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from tutor.subjects.trees.columns import Column
from tutor.subjects.trees.scoring import Score, Tally, is_tied
from tutor.subjects.trees.splitting import Split, Splitter, Test, divided

MAX_SPLITS = 200
MOST_LISTED = 100  # Candidates at one node. Past that, only each predictor's best is kept.


class TooManySplits(Exception):
    """The tree would have more than `MAX_SPLITS`."""


class Stop(Enum):
    """Why a node is a leaf."""

    PURE = auto()
    DEPTH = auto()
    NOTHING_TO_SPLIT = auto()
    TOO_SMALL = auto()
    NO_GAIN = auto()


@dataclass(frozen=True)
class Branching:
    test: Test
    branch: int


@dataclass
class Node:
    number: int  # From 1, in the order that they are worked: each branch in turn, to its end.
    path: tuple[Branching, ...]
    rows: Sequence[int]
    tally: Tally
    score: Score
    candidates: list[Split] = field(default_factory=list)
    tried: int = 0
    best: list[Split] = field(default_factory=list)  # The winner, and then any that tie with it.
    children: list["Node"] = field(default_factory=list)
    stop: Stop | None = None

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()

    def leaves(self) -> list["Node"]:
        return [node for node in self.walk() if not node.children]


@dataclass
class Grower:
    predictors: Sequence[Column]
    splitter: Splitter
    depth: int | None
    needs_gain: bool  # Otherwise a split that gains nothing is made, as a later one may gain.
    report: Callable[[float], None]  # Is told what share of the work is done.
    _nodes: int = 0
    _splits: int = 0
    _cells_weighed: int = 0

    def grow(self) -> Node:
        return self._grown((), range(len(self.splitter.scorer.counts)))

    def _grown(self, path: tuple[Branching, ...], rows: Sequence[int]) -> Node:
        self._nodes += 1
        scorer = self.splitter.scorer
        tally = scorer.tally(rows)
        node = Node(self._nodes, path, rows, tally, scorer.score([tally]))
        node.stop = self._weigh(node)
        if node.stop:
            return node
        self._splits += 1
        if self._splits > MAX_SPLITS:
            raise TooManySplits
        test = node.best[0].test
        for branch, side in enumerate(divided(rows, test)):
            node.children.append(self._grown((*path, Branching(test, branch)), side))
        return node

    def _weigh(self, node: Node) -> Stop | None:
        """Find the node's candidates and its best, and say if it has to be a leaf."""
        if node.score == 0:
            return Stop.PURE
        if len(node.path) == self.depth:
            return Stop.DEPTH
        everything: list[Split] = []
        for column in self.predictors:
            lowest: list[Split] = []
            for split in self.splitter.splits(column, node.rows, node.tally):
                node.tried += 1
                _keep_if_lowest(split, lowest)
                if self.splitter.scores_all and node.tried <= MOST_LISTED:
                    everything.append(split)
            node.candidates += lowest[:1]
            for split in lowest:
                _keep_if_lowest(split, node.best)
            self._advance(len(node.rows))
        if len(everything) == node.tried:
            node.candidates = everything
        if not node.best:
            differ = any(len({x.codes[row] for row in node.rows}) > 1 for x in self.predictors)
            return Stop.TOO_SMALL if differ else Stop.NOTHING_TO_SPLIT
        return Stop.NO_GAIN if self.needs_gain and is_tied(node.best[0].score, node.score) else None

    def _advance(self, cells: int) -> None:
        """Report progress. Each level of the tree weighs every cell of the table, at most."""
        self._cells_weighed += cells
        if self.depth:
            most = len(self.splitter.scorer.counts) * len(self.predictors) * self.depth
            self.report(self._cells_weighed / most)


def _keep_if_lowest(split: Split, lowest: list[Split]) -> None:
    """Update `lowest`, which holds the best split so far and any that tie with it."""
    if lowest and is_tied(split.score, lowest[0].score):
        lowest.append(split)
    elif not lowest or split.score < lowest[0].score:
        lowest[:] = [split]
