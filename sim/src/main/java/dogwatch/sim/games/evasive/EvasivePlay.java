package dogwatch.sim.games.evasive;

import dogwatch.sim.contract.Exhaustive;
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
import dogwatch.sim.games.evasive.EvasiveView.Happening;
import dogwatch.sim.games.evasive.EvasiveView.Phase;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One match of Evasive Run: each stretch is plotted and then flown. */
final class EvasivePlay implements Play<EvasiveAction, EvasiveView> {
    private static final List<Burn> NO_BURNS = Collections.nCopies(Helm.BURNS, Burn.NONE);

    private final EvasiveOptions options;
    private final int limitTicks;
    private final double alarmSeconds;
    private final DebrisFieldDealer dealer;
    private final DriftReadings readings;
    private final EvasiveGrader grader;
    private final RecentEvents<EvasiveView.Event> events = new RecentEvents<>();

    private Rng deals;
    private DebrisField stretch;
    private EvasiveView.Chart chart;
    private Course course;
    private List<DriftingObject> warnings = List.of();
    private @Nullable Flight flight;
    private int selected;
    private int tank;
    private int ticksBeyondGate;
    private int tick;

    EvasivePlay(Setup<EvasiveOptions> setup, Rng rng) {
        options = setup.options();
        limitTicks = setup.timeLimitTicks();
        alarmSeconds = options.alarmSeconds()
                * (1 - options.handicaps().shorterAlarm() * setup.intensity(ModifierType.LOW_POWER));
        dealer = new DebrisFieldDealer(setup);
        readings = new DriftReadings(setup, rng.split("readings"));
        grader = new EvasiveGrader(options);
        deals = rng.split("stretches");
        stretch = dealer.first(deals);
        chart = firstSight();
        course = stretch.helm().course(NO_BURNS);
        tank = options.route().allowance();
        soundAlarm();
    }

    private EvasiveView.Chart firstSight() {
        return new EvasiveView.Chart(
                grader.tally().gates(),
                stretch.helm(),
                stretch.gate(),
                readings.read(stretch.rocks()),
                stretch.blindPatches(),
                stretch.pod());
    }

    private void show(List<DriftingObject> rocks, @Nullable DriftingObject pod) {
        chart = new EvasiveView.Chart(chart.stretch(), chart.helm(), chart.gate(), rocks, chart.blindPatches(), pod);
    }

    /** The alarm works from the chart, so it knows nothing that the sensors do not show. */
    private void soundAlarm() {
        warnings = chart.rocks().stream()
                .filter(rock -> course.gap(rock) < 0 && course.nearestSeconds(rock) <= alarmSeconds)
                .toList();
    }

    @Override
    @Exhaustive(value = EvasiveAction.class, otherwise = EvasiveAction.Launch.class)
    public Verdict act(Seat seat, EvasiveAction action) {
        if (flight != null) {
            return Verdict.refuse("evasive_run.refused.in_flight");
        }
        if (action instanceof EvasiveAction.Select select) {
            return select(select.burn());
        }
        if (action instanceof EvasiveAction.SetBurn set) {
            return setBurn(new Burn(set.along(), set.across()));
        }
        return launch();
    }

    private Verdict select(int burn) {
        if (burn < 0 || burn >= Helm.BURNS) {
            return Verdict.refuse("evasive_run.refused.no_such_burn");
        }
        selected = burn;
        return Verdict.accept();
    }

    private Verdict setBurn(Burn burn) {
        if (!burn.withinLimits()) {
            return Verdict.refuse("evasive_run.refused.full_thrust");
        }
        List<Burn> burns = new ArrayList<>(course.burns());
        burns.set(selected, burn);
        if (Burn.fuelOf(burns) > tank) {
            return Verdict.refuse("evasive_run.refused.no_fuel");
        }
        course = stretch.helm().course(burns);
        soundAlarm();
        return Verdict.accept();
    }

    private Verdict launch() {
        if (!course.staysOnChart()) {
            return Verdict.refuse("evasive_run.refused.off_chart");
        }
        if (!course.reaches(stretch.gate())) {
            return Verdict.refuse("evasive_run.refused.misses_gate");
        }
        flight = new Flight(course, stretch, options.ship());
        grader.launched(course, stretch);
        warnings = List.of();
        show(stretch.rocks(), stretch.pod());
        return Verdict.accept();
    }

    @Override
    public void tick() {
        tick++;
        if (flight != null) {
            fly(flight);
            if (phase() == Phase.ARRIVED
                    && ++ticksBeyondGate > Ticks.of(options.ship().arrivalSeconds())) {
                enterNextStretch();
            }
        } else if (readings.changeAt(tick)) {
            show(readings.read(stretch.rocks()), stretch.pod());
            soundAlarm();
        }
    }

    private void fly(Flight flying) {
        flying.tick();
        for (DriftingObject rock : stretch.hidden()) {
            if (flying.inSight(rock) && !chart.rocks().contains(rock) && !grader.shattered(rock)) {
                show(Stream.concat(chart.rocks().stream(), Stream.of(rock)).toList(), chart.pod());
            }
        }
        while (!grader.over()) {
            Flight.Moment moment = flying.due().orElse(null);
            if (moment == null) {
                return;
            }
            meet(moment);
        }
    }

    private void meet(Flight.Moment moment) {
        grader.note(moment, course);
        events.add(new EvasiveView.Event(moment.what(), course.at(moment.seconds())));
        if (moment.what() == Happening.POD_TAKEN) {
            show(chart.rocks(), null);
        } else if (moment.what() == Happening.STRUCK) {
            show(
                    chart.rocks().stream()
                            .filter(rock -> !rock.equals(moment.rock()))
                            .toList(),
                    chart.pod());
        }
    }

    private void enterNextStretch() {
        tank += options.route().allowance() - course.fuel();
        stretch = dealer.after(course, deals);
        chart = firstSight();
        course = stretch.helm().course(NO_BURNS);
        flight = null;
        selected = 0;
        ticksBeyondGate = 0;
        soundAlarm();
    }

    private Phase phase() {
        if (flight == null) {
            return Phase.PLOTTING;
        }
        return grader.tally().gates() > chart.stretch() ? Phase.ARRIVED : Phase.FLYING;
    }

    @Override
    public EvasiveView view(Seat seat) {
        return new EvasiveView(
                phase(),
                chart,
                course,
                selected,
                tank,
                alarmSeconds,
                warnings,
                flight == null ? 0 : flight.seconds(),
                Ticks.toSeconds(Math.max(0, limitTicks - tick)),
                grader.tally(),
                events.recent());
    }

    @Override
    public Optional<Result> result() {
        return grader.over() ? Optional.of(grader.result()) : Optional.empty();
    }

    /** A course that was launched in time is flown to its end, because the player has nothing left to do in it. */
    @Override
    public Result stop(StopReason why) {
        if (why == StopReason.ABORT) {
            return Result.aborted();
        }
        while (flight != null && phase() == Phase.FLYING && !grader.over()) {
            fly(flight);
        }
        return grader.result();
    }

    @Override
    public void digest(Digest out) {
        stretch.digest(out);
        deals.digest(out);
        readings.digest(out);
        grader.digest(out);
        course.burns().forEach(burn -> out.add(burn.along()).add(burn.across()));
        out.add(flight == null ? -1 : flight.seconds())
                .add(selected)
                .add(tank)
                .add(ticksBeyondGate)
                .add(tick);
    }

    /** Draws the stretches to come anew, and before a launch the rocks in the blind patches too. */
    @Override
    public boolean redealSecrets(Seat seat, Rng rng) {
        deals = new Rng(rng.nextLong());
        if (flight == null) {
            stretch = stretch.withHidden(dealer.hide(stretch, rng));
        }
        return true;
    }
}
