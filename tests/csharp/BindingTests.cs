using System.Runtime.CompilerServices;

namespace Steelyard.Tests;

/// <summary>What is particular to C#. Each public method is a test.</summary>
static class BindingTests
{
    const string Lodge = "tests/fixtures/release-1/lodge.toml";

    static void Equal<T>(T expected, T actual, [CallerArgumentExpression(nameof(actual))] string what = "")
    {
        if (!EqualityComparer<T>.Default.Equals(expected, actual))
        {
            throw new InvalidOperationException($"{what} is {actual}, not {expected}");
        }
    }

    static T Thrown<T>(Action action) where T : Exception
    {
        try
        {
            action();
        }
        catch (T error)
        {
            return error;
        }
        throw new InvalidOperationException($"no {typeof(T).Name} was thrown");
    }

    static Inventory Bag() => new(new Catalog([new() { Name = "gemme ☃", Weight = 7 }]));

    /// <summary>The bytes that a thousand ticks allocate, once warm.</summary>
    static long GarbageOf(Action tick)
    {
        for (var warming = 0; warming < 6000; warming++) tick();
        var before = GC.GetAllocatedBytesForCurrentThread();
        for (var count = 0; count < 1000; count++) tick();
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }

    public static void TheMeasureOfGarbageSeesSome()
    {
        using var bag = Bag();
        Equal(true, GarbageOf(() => bag.Save()) > 1000);
    }

    public static void AWorldsTickLeavesNoGarbage()
    {
        using var world = new World(Tools.LoadRoom("examples/worlds/household.toml"), 1);
        var start = world.Checkpoint();
        var events = 0;
        Equal(0, GarbageOf(() =>
        {
            // The same day over again, so that no name is new.
            if (world.Tick == 1000) world.Rewind(start);
            world.Step("interrupt ada");
            events += world.Events().Length;
            Equal(4, world.Positions().X.Length);
            _ = (world.Hash, world.Actor("bo").Place, world.Need("bo", "hunger"), world.Task("bo").Offer);
            _ = world.Objects().Length + world.Piles().Length;
        }));
        Equal(true, events > 1000);
    }

    public static void CarryingAndWeighingLeaveNoGarbage()
    {
        using var bag = Bag();
        using var scales = new ScaleSet(new()
        {
            Pans = [new() { Name = "plate" }],
            Scales = [new() { Name = "gauge", Pan = "plate", Target = 8, SettleTime = 0 }],
        });
        var events = 0;
        Equal(0, GarbageOf(() =>
        {
            bag.Take("gemme ☃", 20, new Pocket());
            bag.Put("gemme ☃", Library.NoLimit);
            scales.Describe(-5, new() { Weight = events % 9 });
            scales.Touch(-5, 0, "plate");
            events += bag.Advance(16).Length + scales.Advance(16).Length;
            _ = (bag.Speed, scales.View("gauge").Settled.Text, scales.Shares("gauge").Length);
        }));
        Equal(true, events > 7000);
    }

    public static void MindsAndSessionsLeaveNoGarbage()
    {
        using var minds = new Minds(Tools.LoadCast(Lodge), walkingTime: (_, _, _, _, _) => 3);
        minds.Place("fridge", 1, 1);
        int[] crowd = [minds.AddCharacter("lodger", 0, 0)];
        using var world = new World(Tools.LoadRoom("tests/fixtures/release-1/yard.toml"));
        using var ada = new Session(world, new() { Actors = ["ada", "bo"], Self = 0 });
        using var bo = new Session(world, new() { Actors = ["ada", "bo"], Self = 1 });
        Equal(0, GarbageOf(() =>
        {
            minds.MoveCrowd(crowd, crowd, crowd);
            minds.Interrupt(crowd[0]);
            minds.Step();
            ada.Submit(ada.ConfirmedTick % 2 == 0 ? "walk east" : "walk west");
            ada.Advance();
            bo.Advance();
            bo.Receive(0, ada.PacketFor(1));
            ada.Receive(1, bo.PacketFor(0));
            _ = (bo.ConfirmedEvents().Length, bo.ConfirmedCommands().Length, bo.Ending);
        }));
        Equal(true, bo.AgreedTick > 6000);
    }

    public static void FailuresAreExceptions()
    {
        using var bag = Bag();
        var error = Thrown<SteelyardException>(() => bag.Put("gemme ☃"));
        Equal((Status.Refused, "not_carried"), (error.Status, error.Reason));
        Equal("no item named 'é'", Thrown<SteelyardException>(() => bag.Take("é")).Message);
        Thrown<ArgumentException>(() => bag.Take("gemme ☃\0"));
        Thrown<ArgumentNullException>(() => bag.TakeFrom(null!, new Lot()));
        Equal(2, Thrown<SteelyardException>(() => Tools.ParseRoom("format = 1\n= 2")).Diagnostics[0].Line);
        bag.Dispose();
        Thrown<ObjectDisposedException>(() => bag.Take("gemme ☃"));
    }

    public static void RoomsComeFromMemoryAndFromCode()
    {
        RoomEntry[] entries =
        [
            new() { Key = "areas", Texts = ["hall"] },
            new() { Key = "player.at", Text = "hall" },
            new() { Key = "things.gem.weight", Number = 7 },
            new() { Key = "goal.when", Flag = true },
        ];
        using var built = Tools.BuildRoom(entries);
        Equal(7L, built.Things()[0].Weight);
        ContentFile[] files = [new() { Path = "res://a.cooked", Contents = built.Cook() }];
        using var loaded = Tools.LoadRoomFrom(files, "res://a.cooked");
        Equal(built.Fingerprint, loaded.Fingerprint);
    }

    public static void ACallbackOutlivesCollectionsAndItsExceptionReachesTheCaller()
    {
        var message = new string('!', 3);
        using var minds = new Minds(Tools.LoadCast(Lodge), walkingTime: (_, _, _, _, _) => throw new TimeoutException(message));
        minds.Place("fridge", 1, 1);
        var lodger = minds.AddCharacter("lodger", 0, 0);
        GC.Collect();
        GC.WaitForPendingFinalizers();
        Equal("!!!", Thrown<TimeoutException>(() => minds.Why(lodger)).Message);
        Equal(0, minds.Tick);
    }

    public static void AResourceWhoseCallbackRefersToItIsCollected()
    {
        var abandoned = AbandonedMinds();
        GC.Collect();
        Equal(false, abandoned.IsAlive);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static WeakReference AbandonedMinds()
    {
        Minds? minds = null;
        minds = new Minds(Tools.LoadCast(Lodge), walkingTime: (_, _, _, _, _) => minds?.GetHashCode());
        return new WeakReference(minds);
    }

    public static void ASpecimenHasTheCatalogsWeightUnlessGivenOne()
    {
        using var bag = new Inventory(new Catalog([new() { Name = "sword", Weight = 12, IsUnique = true }]));
        bag.TakeSpecimen("sword", null, 50);
        bag.TakeSpecimen("sword", 0, 50);
        Equal((12, 50), (bag.Load, bag.Stacks()[0].State));
    }

    public static void ACheckReportsItsProgress()
    {
        var states = 0L;
        var room = Tools.LoadRoom("bench/rooms/blocked-exit.toml");
        var result = Tools.Check(room, new() { MaxStates = 400_000, ReviewMoves = 0 }, (now, _) => states = now);
        Equal((Verdict.Undecided, true), (result.Verdict, states > 0));
    }

    public static void ACheckStopsWhenTold()
    {
        var room = Tools.LoadRoom("tests/rooms/pit.toml");
        Equal(Verdict.Undecided, Tools.CheckUntil(room, null, (_, _, _, _) => true).Verdict);
        var result = Tools.CheckUntil(room, new() { Shortest = true }, (_, _, _, _) => false);
        Equal((Verdict.Softlock, true), (result.Verdict, result.Solution!.Value.IsShortest));
        Equal(true, result.Covered == null);
    }

    public static void AJobIsCancelledFromAnotherThread()
    {
        using var job = Job.StartSoak(Tools.LoadRoom("examples/faulty/liar.toml"), new() { Runs = 100_000 });
        Equal((false, 100_000), (job.Progress.IsDone, job.Progress.AllRuns));
        _ = Task.Run(job.Cancel);
        Equal("cancelled", Thrown<SteelyardException>(() => job.SoakResult()).Reason);
    }

    public static void ATickByIdsLeavesNoGarbage()
    {
        using var room = Tools.LoadRoom("examples/rooms/scale-sanctum.toml");
        using var world = new World(room);
        var large = room.IdOf(IdKind.Thing, "large");
        Command[] commands = [new() { Verb = Verb.Take, Thing = large }, new() { Verb = Verb.Put, Thing = large }];
        long Tick() => world.StepCommands(commands)[1].Moved + world.CountCarried(0, large);
        Tick();
        var before = GC.GetAllocatedBytesForCurrentThread();
        var moved = Tick();
        Equal((1, before), (moved, GC.GetAllocatedBytesForCurrentThread()));
    }

    public static void TheVersionIsThePackages() =>
        Equal(true, File.ReadAllText("bindings/csharp/package.json").Contains($"\"version\": \"{Library.Version}\""));
}
