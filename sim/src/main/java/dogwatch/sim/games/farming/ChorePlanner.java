package dogwatch.sim.games.farming;

import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.games.farming.FarmingView.Farmer;
import dogwatch.sim.games.farming.FarmingView.Plant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses a farming bot's next job. Each job's worth is counted in plants saved or gained. */
final class ChorePlanner {
    /** How a bot works beside another farmer. It makes no difference when the bot is alone. */
    enum Habit {
        /** Leaves to its partner the job that they have the tool for, and keeps to the others. */
        SPECIALIST,
        /** Does whatever is most urgent, and only avoids the plot or pest that its partner is heading for. */
        GENERALIST
    }

    private record Job(Vec at, double worth) {}

    /** A round of the field with one tool: its first stop, and its worth for each second that it takes. */
    private record Round(Tool tool, Vec first, double rate) {}

    private static final int STOPS_AHEAD = 8;
    private static final int PLANTS_A_FARMER = 12;
    private static final double SOWING = 0.45;
    private static final double VARMINT = 1.6;
    private static final double WAITING_PICK = 0.6;
    private static final double LAST_PICK = 3;
    private static final double PARTNERS_JOB = 0.3;
    private static final double CLAIMED_WITHIN = 0.6;

    /** A plant that will be dry within this many seconds is worth watering, and more so the sooner. */
    private static final double THIRST_HORIZON = 16;

    /** Time to leave after the last plant ripens, for fetching the basket and picking. */
    private static final double LAST_ROUND_SECONDS = 14;

    /** Another tool must be this much better than the one in hand. */
    private static final double LOYALTY = 1.3;

    private final FarmingView view;
    private final Habit habit;
    private final Farmer me;
    private final FarmingOptions.Work work;
    private final List<Farmer> partners;
    private final List<Plant> living;
    private final double secondsLeft;

    ChorePlanner(FarmingView view, Habit habit) {
        this.view = view;
        this.habit = habit;
        me = view.me();
        work = view.options().work();
        partners = IntStream.range(0, view.farmers().size())
                .filter(seat -> seat != view.seat())
                .mapToObj(view.farmers()::get)
                .toList();
        living = view.plants().stream().filter(Plant::alive).toList();
        secondsLeft = Ticks.toSeconds(view.ticksLeft());
    }

    static boolean needsOtherSeed(FarmingView view) {
        return view.seedsOf(view.me().seed()) == 0 && !view.seeds().isEmpty();
    }

    /** Returns where to go next, to use the tool or to fetch another, or empty if nothing needs doing. */
    Optional<Vec> next() {
        return Stream.of(Tool.values())
                .flatMap(tool -> round(tool).stream())
                .max(Comparator.comparingDouble(round -> round.rate() * leaning(round.tool())))
                .map(Round::first);
    }

    private double leaning(Tool tool) {
        // When both have the same tool, the second farmer is the one to give way.
        boolean mine = tool == me.tool() && view.seat() == Seat.FIRST.index();
        boolean covered =
                habit == Habit.SPECIALIST && !mine && partners.stream().anyMatch(partner -> jobOf(partner) == tool);
        return (tool == me.tool() ? LOYALTY : 1) * (covered ? PARTNERS_JOB : 1);
    }

    /** Returns the tool that the farmer holds, or is on the way to fetch. */
    private static Tool jobOf(Farmer farmer) {
        return Optional.ofNullable(farmer.errand())
                .flatMap(GardenLayout::rackAt)
                .orElse(farmer.tool());
    }

    private Optional<Round> round(Tool tool) {
        List<Job> jobs = new ArrayList<>(jobs(tool));
        jobs.removeIf(job -> claimed(job, tool));
        Vec first = supplyFor(tool);
        Vec at = first == null ? me.at() : first;
        double seconds = first == null ? 0 : walk(me.at(), first) + work.swapSeconds();
        double worth = 0;
        double rate = 0;
        for (int stop = 0; stop < STOPS_AHEAD && !jobs.isEmpty(); stop++) {
            Vec from = at;
            Job job = Collections.max(jobs, Comparator.comparingDouble(each -> each.worth() / cost(from, each, tool)));
            jobs.remove(job);
            first = first == null ? job.at() : first;
            seconds += cost(at, job, tool);
            worth += job.worth();
            rate = Math.max(rate, worth / seconds);
            at = job.at();
        }
        return first == null || rate == 0 ? Optional.empty() : Optional.of(new Round(tool, first, rate));
    }

    /** Returns where the bot must go before it can work with the tool, or null if it can start at once. */
    private @Nullable Vec supplyFor(Tool tool) {
        if (tool != me.tool() || (tool == Tool.BUCKET && needsOtherSeed(view))) {
            return GardenLayout.rackOf(tool);
        }
        return tool == Tool.CAN && me.water() == 0
                ? new Vec(GardenLayout.TROUGH.x(), me.at().y())
                : null;
    }

    private double cost(Vec from, Job job, Tool tool) {
        return walk(from, job.at()) + work.secondsWith(tool);
    }

    private double walk(Vec from, Vec to) {
        return from.distanceTo(to) / work.walkSpeed();
    }

    private boolean claimed(Job job, Tool tool) {
        return partners.stream()
                .anyMatch(partner -> partner.tool() == tool
                        && Objects.requireNonNullElse(partner.errand(), partner.at())
                                        .distanceTo(job.at())
                                < CLAIMED_WITHIN);
    }

    private List<Job> jobs(Tool tool) {
        Stream<Job> jobs = switch (tool) {
            case BUCKET -> sowing();
            case CAN -> living.stream().filter(Plant::takesWater).map(plant -> new Job(plant.at(), thirst(plant)));
            case BASKET -> living.stream().filter(Plant::ripe).map(plant -> new Job(plant.at(), readiness(plant)));
            case HOE ->
                view.varmints().stream()
                        .filter(varmint -> varmint.exposed() && !living.isEmpty())
                        .map(varmint -> new Job(varmint.at(), VARMINT));
        };
        return jobs.filter(job -> job.worth() > 0).toList();
    }

    private Stream<Job> sowing() {
        boolean ripensInTime = view.options().cropOf(me.seed()).growSeconds() + LAST_ROUND_SECONDS < secondsLeft;
        int room = PLANTS_A_FARMER * view.farmers().size() - living.size();
        if (!ripensInTime || view.seeds().isEmpty() || room <= 0) {
            return Stream.empty();
        }
        return IntStream.range(0, GardenLayout.PLOTS)
                .filter(plot -> living.stream().noneMatch(plant -> plant.plot() == plot))
                .mapToObj(plot -> new Job(GardenLayout.centreOf(plot), SOWING))
                .sorted(Comparator.comparingDouble(job -> job.at().distanceTo(me.at())))
                .limit(room);
    }

    private double thirst(Plant plant) {
        double toGrow = (1 - plant.growth()) * plant.crop().growSeconds();
        double toDry = plant.water() * plant.crop().drySeconds();
        boolean pointless = toGrow > secondsLeft || toDry >= toGrow;
        return pointless ? 0 : 1 - toDry / THIRST_HORIZON + (1 - plant.health());
    }

    private double readiness(Plant plant) {
        if (secondsLeft < LAST_ROUND_SECONDS) {
            return LAST_PICK;
        }
        return (plant.water() > 0 ? WAITING_PICK : 1) + (1 - plant.health());
    }
}
