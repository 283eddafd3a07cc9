"""Fits the bots' forecast to games from `sietch record`, by TD(lambda). Needs PyTorch and NumPy; see docs/bots.md."""

import argparse
import json
import sys
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

# As in libs/bots/src/forecast/network.ts.
STAKES, SLACK, SEATS, STRONGHOLDS = 7, 0.003, 6, 7

# The widths of the hidden layers, and what a front tells its seat besides its chance.
FRONT, SEAT, SIDE, MARKS = 16, 40, 24, 3

# The numbers before the features in each row, as in libs/bots/src/forecast/lessons.ts.
LABELS = 3

BATCH = 512
HOLD_WEIGHT = 0.15
PROBES = 3


class Games:
    """Recorded positions, in the order of play. Tables of fewer seats are padded, and `seated` marks the real ones."""

    def __init__(self, folders: list[Path]) -> None:
        shapes = {(folder / "shape.json").read_text() for folder in folders}
        if len(shapes) > 1:
            raise ValueError("The folders were recorded with different features.")
        self.shape: dict[str, int] = json.loads(shapes.pop())
        positions, self.seats, self.fronts = (
            torch.cat([self.read(folder, name) for folder in folders]) for name in ("positions", "seats", "fronts")
        )
        self.seed, self.turn, self.seat_count, self.front_count, self.won_now = positions.long().T
        self.first_front = self.front_count.cumsum(0) - self.front_count
        self.seated = torch.arange(SEATS) < self.seat_count[:, None]
        self.rows = (self.seat_count.cumsum(0) - self.seat_count)[:, None] + torch.arange(SEATS) * self.seated
        self.share = self.seats[:, 2][self.rows] * self.seated
        self.every = torch.arange(len(positions))
        self.ends = (self.seed != F.pad(self.seed[1:], (0, 1), value=-1)).nonzero()[:, 0]

    def read(self, folder: Path, name: str) -> Tensor:
        return torch.from_numpy(np.fromfile(folder / f"{name}.f32", np.float32).reshape(-1, self.shape[name]))

    def fronts_of(self, batch: Tensor) -> tuple[Tensor, Tensor]:
        """The rows of a batch's fronts, and the place in the batch of each."""
        counts = self.front_count[batch]
        place = torch.repeat_interleave(torch.arange(len(batch)), counts)
        nth = torch.arange(len(place)) - (counts.cumsum(0) - counts)[place]
        return self.fronts[self.first_front[batch][place] + nth], place

    def targets(self, forecasts: Tensor, decay: float) -> Tensor:
        """Each position's target lies between the next one's forecast and its target. The last has the result."""
        left = self.ends[torch.searchsorted(self.ends, self.every)] - self.every
        targets = torch.zeros(len(left), 2 * SEATS)
        share, now = self.share[self.ends], self.won_now[self.ends, None]
        targets[self.ends] = torch.cat([share * now, share * (1 - now)], 1)
        for steps in range(1, int(left.max()) + 1):
            at = (left == steps).nonzero()[:, 0]
            after = decay * targets[at + 1] + (1 - decay) * forecasts[at + 1]
            all_later = F.pad(after[:, :SEATS] + after[:, SEATS:], (SEATS, 0))
            targets[at] = torch.where((self.turn[at] != self.turn[at + 1])[:, None], all_later, after)
        return targets


@torch.no_grad()
def chances_to_hold(holds: Tensor, needed: Tensor) -> tuple[Tensor, Tensor]:
    """Of holding enough strongholds, and one fewer than that."""
    at_least = torch.zeros(5, len(needed))
    at_least[0] = 1
    for hold in holds[:STRONGHOLDS]:
        at_least[1:] += hold * (at_least[:-1] - at_least[1:])
    return at_least.gather(0, needed[None])[0], at_least.gather(0, needed[None] - 1)[0]


class Network(nn.Module):
    """The steps of network.ts, for a batch."""

    def __init__(self, shape: dict[str, int]) -> None:
        super().__init__()
        self.front = nn.Linear(shape["fronts"] - LABELS, FRONT)
        self.hold = nn.Linear(FRONT, 1 + MARKS)
        self.seat = nn.Linear(shape["seats"] - LABELS + STAKES + MARKS + 3, SEAT)
        self.own = nn.Linear(SEAT, SIDE, bias=False)
        self.ally = nn.Linear(SEAT, SIDE, bias=False)
        self.table = nn.Linear(SEAT, SIDE)
        self.outcome = nn.Linear(SIDE, 2)
        self.trust = nn.Parameter(torch.tensor(0.8))

    def forward(self, games: Games, batch: Tensor) -> tuple[Tensor, Tensor]:
        """The log of each seat's share now and later, and the error in the fronts' chances."""
        size, seated = len(batch), games.seated[batch]
        seats = games.seats[games.rows[batch]].flatten(0, 1)
        fronts, place = games.fronts_of(batch)
        owner = place * SEATS + fronts[:, 0].long()
        marks = self.hold(F.relu(self.front(fronts[:, LABELS:])))
        chance = marks[:, 0].sigmoid()
        told = torch.cat([chance[:, None] * fronts[:, LABELS : LABELS + STAKES], marks[:, 1:]], 1)
        pool = torch.zeros(len(seats), STAKES + MARKS).index_add(0, owner, told)

        row, allied = torch.arange(len(seats)), seats[:, 0] >= 0
        partner = torch.where(allied, row - row % SEATS + seats[:, 0].long(), row)
        # A front that is no stronghold has the index -1, and lands in the spare row.
        holds = torch.zeros(STRONGHOLDS + 1, len(seats))
        holds[fronts[:, 1].long(), owner] = chance.detach()
        enough, nearly = chances_to_hold(torch.maximum(holds, holds[:, partner]), seats[:, 1].long())
        odds = ((enough + SLACK) / (1 - enough + SLACK)).log()

        race = torch.stack([enough, nearly, odds / 6 + 1], 1)
        ratings = F.relu(self.seat(torch.cat([seats[:, LABELS:], pool, race], 1)))
        mean = (ratings.view(size, SEATS, -1) * seated[..., None]).sum(1) / games.seat_count[batch, None]
        sides = self.own(ratings) + self.ally(ratings).index_select(0, partner) * allied[:, None]
        outcome = self.outcome(F.relu(sides.view(size, SEATS, -1) + self.table(mean)[:, None]))
        outcome = outcome - 30 * ~seated[..., None]
        now = F.pad(outcome[..., 0] + self.trust * odds.view(size, SEATS), (0, 1)).log_softmax(1)
        later = outcome[..., 1].log_softmax(1) + now[:, SEATS:]
        error = F.binary_cross_entropy_with_logits(marks[:, 0], fronts[:, 2], reduction="sum") / size
        return torch.cat([now[:, :SEATS], later], 1), error

    @torch.no_grad()
    def forecast(self, games: Games, positions: Tensor) -> Tensor:
        return torch.cat([self(games, batch)[0] for batch in positions.split(4 * BATCH)]).exp()

    def load(self, data: dict) -> None:
        self.trust.data.fill_(data["trust"])
        for name, layer in self.named_children():
            layer.weight.data.copy_(torch.tensor(data[name]["weights"]).T)
            if layer.bias is not None:
                layer.bias.data.copy_(torch.tensor(data[name]["bias"]))

    def dump(self) -> dict:
        layers = {
            name: {"weights": rounded(layer.weight.T), "bias": [] if layer.bias is None else rounded(layer.bias)}
            for name, layer in self.named_children()
        }
        return {**layers, "trust": rounded(self.trust)}


def rounded(values: Tensor, digits: int = 3) -> list:
    return values.detach().double().numpy().round(digits).tolist()


def fit(network: Network, games: Games, options: argparse.Namespace) -> None:
    is_spared = games.seed // 10 % 10 == 0
    taught, spared = games.every[~is_spared], games.every[is_spared]
    steps = len(taught) // BATCH
    if steps == 0 or len(spared) == 0:
        raise ValueError("There are too few games: record at least 100.")
    groups = [
        {"params": [one for one in network.parameters() if (one.dim() == 2) == decays], "weight_decay": 0.2 * decays}
        for decays in (True, False)
    ]
    optimiser = torch.optim.AdamW(groups, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, options.rate, options.epochs * steps, pct_start=0.1, anneal_strategy="linear", final_div_factor=10
    )
    for epoch in range(options.epochs):
        # An untrained network has nothing to add to the results.
        decay = options.decay if epoch > 0 or options.start else 1
        targets = games.targets(network.forecast(games, games.every), decay)
        for batch in taught[torch.randperm(len(taught))].split(BATCH)[:steps]:
            logs, error = network(games, batch)
            optimiser.zero_grad()
            (HOLD_WEIGHT * error - (targets[batch] * logs).sum(1).mean()).backward()
            optimiser.step()
            schedule.step()
        shares = network.forecast(games, spared).view(-1, 2, SEATS).sum(1)
        loss = -(games.share[spared] * (shares + 1e-9).log()).sum(1).mean()
        print(f"Epoch {epoch + 1}: cross-entropy {loss:.4f} on the tenth of the games that is kept back", flush=True)


def probe_of(network: Network, games: Games, position: Tensor) -> dict:
    """One position with its forecast, by which a test checks that network.ts agrees with this file."""
    count = int(games.seat_count[position])
    seats, fronts = games.seats[games.rows[position][0, :count]], games.fronts_of(position)[0]
    now, later = network.forecast(games, position).view(2, SEATS)[:, :count]
    return {
        "seats": [{"ally": int(row[0]), "needed": int(row[1]), "values": rounded(row[LABELS:], 4)} for row in seats],
        "fronts": [{"seat": int(row[0]), "stronghold": int(row[1]), "values": rounded(row[LABELS:], 4)} for row in fronts],
        "now": rounded(now, 5),
        "later": rounded(later, 5),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path, help="from `sietch record`; name one twice to weigh it double")
    parser.add_argument("--out", required=True, type=Path, help="the folder for weights.json and probes.json")
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--epochs", type=int, default=4)
    parser.add_argument("--rate", type=float, default=0.004, help="the highest learning rate")
    parser.add_argument("--decay", type=float, default=0.6, help="lambda; 1 learns from results alone")
    options = parser.parse_args()
    torch.manual_seed(0)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)

    options.out.mkdir(parents=True, exist_ok=True)
    games = Games(options.folders)
    print(f"{len(games.every)} positions of {len(games.ends)} games")
    network = Network(games.shape)
    if options.start:
        network.load(json.loads(options.start.read_text()))
    fit(network, games, options)
    weights = network.dump()
    network.load(weights)
    # Just before a game's end there are battles, allies and a win in sight.
    probes = [probe_of(network, games, (end - 2).clamp(0)[None]) for end in games.ends[-PROBES:]]
    for name, data in (("weights", weights), ("probes", probes)):
        (options.out / f"{name}.json").write_text(json.dumps(data, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    try:
        main()
    except (OSError, ValueError) as error:
        sys.exit(str(error))
