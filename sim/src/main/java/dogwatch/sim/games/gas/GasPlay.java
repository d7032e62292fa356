package dogwatch.sim.games.gas;

import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.StopReason;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.RecentEvents;
import dogwatch.sim.games.gas.GasView.Happening;
import dogwatch.sim.games.gas.GasView.Phase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One match of Gas Mix. */
final class GasPlay implements Play<GasAction, GasView> {
    private static final GasAmount LEAKED = new GasAmount(0, 1, 0);

    private final GasOptions options;
    private final List<JammedBottles> puzzles = new ArrayList<>();
    private final List<TankLeak> leaks;
    private final int flowTicks;
    private final int outageTicks;
    private final int cycleTicks;
    private final int par;
    private final RecentEvents<GasView.Event> events = new RecentEvents<>();
    private JammedBottles puzzle;
    private GasLevels contents;
    private Phase phase = Phase.READY;
    private int phaseTicks;
    private int phaseLength = 1;
    private int tick;
    private int selected;
    private int filled;
    private int triesLeft;
    private int opened;
    private int closest;
    private @Nullable Result result;

    GasPlay(Setup<GasOptions> setup, Rng rng) {
        options = setup.options();
        GasOptions.Handicaps handicaps = options.handicaps();
        GasDealer dealer = new GasDealer(
                options.puzzle(), handicaps.extraMeasuresAt(setup.intensity(ModifierType.STRESS)), rng.split("deal"));
        int jammed = handicaps.jammedAt(setup.intensity(ModifierType.JAMMING));
        int dealersMoves = 0;
        for (int cabin = 0; cabin < options.cabins(); cabin++) {
            GasDealer.Deal deal = dealer.deal();
            dealersMoves += deal.solution().size();
            puzzles.add(new JammedBottles(deal.manifold(), jammed, Ticks.of(handicaps.readSeconds()), rng));
        }
        par = dealersMoves;
        double damage = setup.intensity(ModifierType.DAMAGE);
        int leakTicks = damage > 0 ? Ticks.of(handicaps.leakSecondsAt(damage)) : 0;
        List<Tank> cracked = options.puzzle().tanks() == 0 ? List.of(Tank.CABIN) : List.of(Tank.A, Tank.B);
        leaks = cracked.stream().map(tank -> new TankLeak(tank, leakTicks)).toList();
        flowTicks = Ticks.of(options.flowSeconds(setup.intensity(ModifierType.LOW_POWER)));
        outageTicks = Ticks.of(handicaps.outageSeconds() * setup.intensity(ModifierType.GLITCH));
        cycleTicks = Ticks.of(handicaps.cycleSeconds());
        triesLeft = options.tries();
        puzzle = puzzles.get(0);
        contents = puzzle.real().untouched();
        closest = puzzle.real().target().total();
    }

    @Override
    @Exhaustive(value = GasAction.class, otherwise = GasAction.Flush.class)
    public Verdict act(Seat seat, GasAction action) {
        if (action instanceof GasAction.Move move) {
            return select(puzzle.real().neighbour(selected, move.direction()));
        }
        if (action instanceof GasAction.Select select) {
            return select(select.valve());
        }
        if (phase != Phase.READY) {
            return Verdict.refuse("gas_mix.refused.busy");
        }
        return action instanceof GasAction.Open open ? open(open.valve()) : flush();
    }

    private boolean exists(int valve) {
        return valve >= 0 && valve < puzzle.real().valves().size();
    }

    private Verdict select(int valve) {
        if (!exists(valve)) {
            return Verdict.refuse("gas_mix.refused.no_such_valve");
        }
        selected = valve;
        return Verdict.accept();
    }

    private Verdict open(int number) {
        if (!exists(number)) {
            return Verdict.refuse("gas_mix.refused.no_such_valve");
        }
        Manifold manifold = puzzle.real();
        Valve valve = manifold.valves().get(number);
        if (!manifold.canOpen(contents, valve)) {
            return Verdict.refuse("gas_mix.refused.nothing_flows");
        }
        selected = number;
        opened++;
        puzzle.reveal(valve);
        contents = manifold.open(contents, valve);
        report(Happening.OPENED, valve.to());
        begin(Phase.FLOWING, flowTicks);
        if (survives(valve.to())) {
            judgeCabin();
        }
        return Verdict.accept();
    }

    /** Returns whether the tank is safe. If it is not, the try is lost. */
    private boolean survives(Tank tank) {
        TankAccident accident = puzzle.real().accident(tank, contents.in(tank));
        if (accident == null) {
            return true;
        }
        report(accident == TankAccident.FIRE ? Happening.BURNED : Happening.BURST, tank);
        begin(Phase.WRECKED, Ticks.of(options.waits().accident()));
        if (--triesLeft == 0) {
            result = grader().wrecked(accident, tank, contents.in(tank));
        }
        return false;
    }

    private void judgeCabin() {
        GasAmount target = puzzle.real().target();
        if (contents.cabin().fuel() == 0) {
            closest = Math.min(closest, contents.cabin().distanceTo(target));
        }
        if (contents.cabin().equals(target)) {
            filled++;
            report(Happening.FILLED, Tank.CABIN);
            begin(Phase.DELIVERING, Ticks.of(options.waits().delivery()));
            if (filled == options.cabins()) {
                result = grader().allFilled(Ticks.toSeconds(tick));
            }
        }
    }

    private Verdict flush() {
        if (contents.equals(puzzle.real().untouched())) {
            return Verdict.refuse("gas_mix.refused.untouched");
        }
        report(Happening.FLUSHED, Tank.CABIN);
        begin(Phase.FLUSHING, Ticks.of(options.waits().flush()));
        if (--triesLeft == 0) {
            result = grader().unfinished(Message.of("gas_mix.end.no_tries"));
        }
        return Verdict.accept();
    }

    private void begin(Phase next, int length) {
        phase = next;
        phaseTicks = 0;
        phaseLength = length;
    }

    private void report(Happening what, Tank tank) {
        events.add(new GasView.Event(what, tank, selected));
    }

    @Override
    public void tick() {
        tick++;
        if (phase != Phase.READY && ++phaseTicks >= phaseLength) {
            endPhase();
        }
        if (puzzle.read(puzzle.real().valves().get(selected))) {
            report(Happening.READ, Tank.CABIN);
        }
        leaks.forEach(this::leak);
    }

    private void endPhase() {
        if (phase == Phase.DELIVERING) {
            puzzle = puzzles.get(filled);
            selected = 0;
            closest = puzzle.real().target().total();
        }
        if (phase != Phase.FLOWING) {
            contents = puzzle.real().untouched();
        }
        begin(Phase.READY, 1);
    }

    private void leak(TankLeak leak) {
        if (phase != Phase.READY && phase != Phase.FLOWING) {
            leak.reset();
        } else if (leak.tick(contents)) {
            contents = contents.with(leak.tank(), contents.in(leak.tank()).minus(LEAKED));
            report(Happening.LEAKED, leak.tank());
            if (survives(leak.tank())) {
                judgeCabin();
            }
        }
    }

    private GasView.Tally tally() {
        boolean partialEarned =
                2 * filled >= options.cabins() || (filled == options.cabins() - 1 && closest <= options.nearEnough());
        return new GasView.Tally(
                filled, options.cabins(), triesLeft, options.tries(), opened, par, closest, partialEarned);
    }

    private GasGrader grader() {
        return new GasGrader(options, tally(), puzzle.real());
    }

    @Override
    public GasView view(Seat seat) {
        return new GasView(
                puzzle.shown(),
                contents,
                selected,
                phase,
                (double) phaseTicks / phaseLength,
                puzzle.unread(),
                puzzle.readShare(),
                leaks.stream()
                        .map(leak -> new GasView.Leak(leak.tank(), leak.share()))
                        .toList(),
                tick % cycleTicks < cycleTicks - outageTicks,
                tally(),
                events.recent());
    }

    @Override
    public Optional<Result> result() {
        return Optional.ofNullable(result);
    }

    @Override
    public Result stop(StopReason why) {
        return why == StopReason.ABORT ? Result.aborted() : grader().unfinished(Message.of("gas_mix.end.time"));
    }

    @Override
    public void digest(Digest out) {
        puzzles.forEach(each -> each.digest(out));
        contents.digest(out);
        leaks.forEach(leak -> leak.digest(out));
        out.add(phase)
                .add(phaseTicks)
                .add(tick)
                .add(selected)
                .add(filled)
                .add(triesLeft)
                .add(opened)
                .add(closest);
    }

    @Override
    public boolean redealSecrets(Seat seat, Rng rng) {
        boolean any = false;
        for (JammedBottles each : puzzles) {
            any |= each.redeal(rng);
        }
        return any;
    }
}
