namespace Steelyard.Tests;

/// <summary>The conformance script's interpreter in C#.</summary>
sealed class Conformance : IDisposable
{
    readonly List<Item> _items = [];
    string[] _words = [];
    Inventory _bag = null!;
    ScaleSet _scales = null!;
    World _world = null!;
    byte[] _saved = [];

    public void Dispose()
    {
        _bag.Dispose();
        _scales.Dispose();
        _world.Dispose();
    }

    public string Run(string line)
    {
        _words = line.Split(' ');
        return _words[0] switch
        {
            "item" => AddItem(),
            "bag" => NewBag(),
            "take" => Take(),
            "put" => Outcome(() => _bag.Put(_words[1], Number(2))) + BagState,
            "capacity" => SetCapacity(),
            "scale" => NewScale(),
            "drop" => Drop(),
            "moving" => _scales.SetMoving(Number(1), Number(2) != 0) ? "ok" : "refused",
            "advance" => Advance(),
            "world" => State(_world = new World(Tools.LoadRoom(_words[1]), Number(2))),
            "apply" => Apply(line["apply".Length..]),
            "step" => Step(),
            "positions" => Positions(),
            "why" => Why(),
            "choose" => Choose(),
            "save" => Save(),
            "load" => Outcome(() => _world.Restore(_saved.AsSpan(..^Number(1)))) + State(_world),
            "check" => Check(),
            "minds" => RunMinds(),
            "session" => RunSession(),
            "carry" => Carry(),
            "route" => FindRoute(),
            _ => throw new ArgumentException(line),
        };
    }

    int Number(int word) => int.Parse(_words[word], provider: null);

    static double Parts(double? fraction) => Math.Round(fraction!.Value * 10_000);

    static string Word(Enum value) => value.ToString().ToLowerInvariant();

    static string State(World world) => $"tick {world.Tick}, hash {world.Hash:x16}";

    string BagState => $"load {_bag.Load} of {_bag.HardLimit}, {Word(_bag.Burden)}, speed {Parts(_bag.Speed)}";

    static string Outcome(Action action)
    {
        try
        {
            action();
            return "ok, ";
        }
        catch (SteelyardException)
        {
            return "refused, ";
        }
    }

    string AddItem()
    {
        var item = new Item { Name = _words[1], Weight = Number(2) };
        return Outcome(() =>
        {
            new Catalog([.. _items, item]).Dispose();
            _items.Add(item);
        })[..^2];
    }

    string NewBag()
    {
        var rules = new InventoryRules { Capacity = Number(1), HardLimitPercent = Number(2) };
        _bag = new Inventory(new Catalog([.. _items]), rules);
        return BagState;
    }

    string Take()
    {
        Pickup? pickup = null;
        var outcome = Outcome(() => pickup = _bag.Take(_words[1], Number(2)));
        return (pickup is { } taken ? $"moved {taken.Moved}, left {taken.Left}, " : outcome) + BagState;
    }

    string SetCapacity()
    {
        _bag.SetCapacity(Number(1));
        return BagState;
    }

    string NewScale()
    {
        _scales = new ScaleSet(new ScaleSetSetup
        {
            Pans = [new() { Name = "plate" }],
            Scales = [new() { Name = "gauge", Pan = "plate", Target = Number(1) }],
        });
        return "ok";
    }

    string Drop()
    {
        _scales.Describe(Number(1), new Weighable { Weight = Number(2) });
        return _scales.Touch(Number(1), 0, "plate") ? "ok" : "refused";
    }

    string Advance()
    {
        var events = _scales.Advance(Number(1)).Length;
        var view = _scales.View("gauge");
        return $"{events} events, live {view.Live.Text}, settled {view.Settled.Text}, " +
               $"{(view.IsOn ? "on" : "off")}, hash {view.Settled.StateHash:x16}";
    }

    string Apply(string command) => (_world.Apply(command).Ok ? "ok, " : "refused, ") + State(_world);

    string Step()
    {
        var events = 0;
        for (var tick = 0; tick < Number(1); tick++)
        {
            _world.Step();
            events += _world.Events().Length;
        }
        return $"{events} events, {State(_world)}";
    }

    string Positions()
    {
        var all = _world.Positions();
        return string.Join(' ', all.X.ToArray().Zip(all.Y.ToArray(), (x, y) => $"{x},{y}"));
    }

    string Why()
    {
        var candidates = _world.Why(_words[1]).Candidates;
        var best = candidates[0];
        return $"{best.Offer} at {best.Object} scores {Parts(best.Score)} for {best.Gains[0].Need}, of {candidates.Length}";
    }

    string Choose()
    {
        var command = _world.Prompts()[0].Options[Number(1)].Command;
        return $"{command}, {Apply(command)}";
    }

    string Save()
    {
        _saved = _world.Save();
        return $"{_saved.Length} bytes, sum {_saved.Aggregate(0, (sum, next) => ((sum * 31) + next) % 1_000_003)}";
    }

    string Check()
    {
        var result = Tools.Check(_world.Room());
        return $"{Word(result.Verdict)}, solved in {result.Solution?.Actions}, {result.States} states";
    }

    string RunMinds()
    {
        static long? WalkingTime(int character, int fromX, int fromY, int toX, int toY) =>
            toX == 0 ? null : character + Math.Abs(toX - fromX) + (7 * Math.Abs(toY - fromY));

        using var minds = new Minds(Tools.LoadCast(_words[1]), walkingTime: WalkingTime);
        for (var x = 0; x < 3; x++)
        {
            minds.Place(_words[2], 4 * x, 9 - x);
            minds.AddCharacter(_words[3], x, 0);
        }
        var walks = 0;
        for (var tick = 0; tick < Number(4); tick++)
        {
            foreach (var happened in minds.Step())
            {
                if (happened is { Kind: GameEventKind.WalkWanted, ActorId: int actor } && minds.Arrive(actor)) walks++;
            }
        }
        return $"{walks} walks, hash {minds.Hash:x16}";
    }

    string RunSession()
    {
        Session Peer(int self) => new(_world, new SessionOptions { Actors = _words[1..3], Self = self });
        Session[] peers = [Peer(0), Peer(1)];
        for (var frame = 0; frame < 2 * Number(3); frame++)
        {
            var self = frame % 2;
            peers[self].Submit(frame % 6 < 3 ? "walk east" : "walk south");
            peers[self].Advance();
            peers[1 - self].Receive(self, peers[self].PacketFor(1 - self));
        }
        return State(peers[1].ConfirmedWorld());
    }

    string Carry()
    {
        using var room = _world.Room();
        var (thing, place) = (room.IdOf(IdKind.Thing, _words[1]), room.IdOf(IdKind.Place, _words[2]));
        _world.ApplyCommand(new Command { Verb = Verb.Take, Thing = thing });
        _world.StepCommands([new Command { Verb = Verb.Put, Thing = thing, To = place }]);
        return $"{_world.CountLying(place, thing)} lying, {State(_world)}";
    }

    string FindRoute()
    {
        using var grid = new RouteGrid(Number(1), Number(1), GridSteps.Eight);
        grid.Edit([Number(2)], [Number(3)], [0]);
        var route = grid.Route(0, 0, Number(1) - 1, Number(1) - 1)!.Value;
        return $"{string.Join(' ', route.Corners.Select(corner => $"{corner.X},{corner.Y}"))} costs {Parts(route.Cost)}";
    }
}
