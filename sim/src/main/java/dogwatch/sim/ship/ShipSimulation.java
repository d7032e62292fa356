package dogwatch.sim.ship;

import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.contract.RepairGame;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.Transition;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.HandCommand;
import dogwatch.sim.ship.model.commands.PanelCommand;
import dogwatch.sim.ship.model.commands.RefitCommand;
import dogwatch.sim.ship.model.commands.RuleCommand;
import dogwatch.sim.ship.rules.FollowUp;
import dogwatch.sim.ship.rules.ShipChange;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.decisions.Decisions;
import dogwatch.sim.ship.rules.director.Director;
import dogwatch.sim.ship.rules.gamemaster.GameMasterControls;
import dogwatch.sim.ship.rules.hands.HandControls;
import dogwatch.sim.ship.rules.hands.HandRules;
import dogwatch.sim.ship.rules.incidents.Incidents;
import dogwatch.sim.ship.rules.lanes.Forks;
import dogwatch.sim.ship.rules.outcomes.Objectives;
import dogwatch.sim.ship.rules.outcomes.OrderRules;
import dogwatch.sim.ship.rules.outcomes.TaskProgress;
import dogwatch.sim.ship.rules.outcomes.WatchEnd;
import dogwatch.sim.ship.rules.power.PowerRules;
import dogwatch.sim.ship.rules.refits.RefitRules;
import dogwatch.sim.ship.rules.repairs.StartedRepairs;
import dogwatch.sim.ship.rules.stations.CrewAssignments;
import dogwatch.sim.ship.rules.stations.Stations;
import dogwatch.sim.ship.rules.story.LegStart;
import dogwatch.sim.ship.rules.story.Story;
import dogwatch.sim.ship.rules.tasks.TaskAdmission;
import dogwatch.sim.ship.rules.threats.ThreatRules;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Runs the ship's rules, in order. Each call takes a state and gives a new one, and changes nothing else. */
public final class ShipSimulation {
    private static final long SECOND = ShipTime.millis(1);

    /** The rules that run in each 100 ms step, in order. */
    private static final List<ShipChange> RULES = List.of(
            ShipSimulation::stepStations,
            HandRules::step,
            RefitRules::step,
            Forks::step,
            ThreatRules::step,
            Decisions::step,
            TaskProgress::step,
            StartedRepairs::step,
            Incidents::step,
            Story::runDueEvents,
            everySecond(Story::runTriggers),
            everySecond(Objectives::judge),
            everySecond(OrderRules::giveBearings),
            everySecond(TaskAdmission::admitWaiting),
            everySecond(Director::step),
            ShipSimulation::sampleIfDue,
            WatchEnd::endIfDue);

    private ShipSimulation() {}

    /** Begins a watch on Normal with no repair games, so that its standard repairs are done by hand. */
    public static Transition begin(Scenario scenario, long seed) {
        return begin(scenario, seed, WatchDifficulty.NORMAL, List.of());
    }

    public static Transition begin(Scenario scenario, long seed, WatchDifficulty difficulty, List<RepairGame> games) {
        ShipTransaction ship =
                new ShipTransaction(ShipState.fresh(scenario, seed, difficulty).withRepairGames(games));
        LegStart.apply(ship);
        Director.begin(ship);
        Forks.layOut(ship);
        Story.runDueEvents(ship);
        PowerRules.share(ship);
        ship.sampleTimeline();
        WatchEnd.endIfDue(ship);
        return ship.finish();
    }

    public static Transition advance(ShipState state, long millis) {
        return advance(state, millis, ship -> {});
    }

    /** Runs for as many whole steps as fit in the time. The crew act after each. */
    public static Transition advance(ShipState state, long millis, Consumer<ShipTransaction> crew) {
        ShipTransaction ship = new ShipTransaction(state);
        for (long left = millis; left >= ShipTime.STEP_MILLIS && underWay(ship.state()); left -= ShipTime.STEP_MILLIS) {
            step(ship, crew);
        }
        return ship.finish();
    }

    /** Runs until something happens. It is for quiet spells, so it is refused while a task waits for a player. */
    public static Transition skipAhead(ShipState state, Consumer<ShipTransaction> crew) {
        if (!quiet(state)) {
            throw new RefusedException(Message.of("refused.not_quiet"));
        }
        ShipTransaction ship = new ShipTransaction(state);
        while (!ship.eventful() && ship.state().running()) {
            step(ship, crew);
        }
        return ship.finish();
    }

    /** Whether time can be skipped: there is no director, and the AI crew are working on every open task. */
    public static boolean quiet(ShipState state) {
        return underWay(state)
                && state.decisions().isEmpty()
                && state.director() == null
                && state.openTasks().stream()
                        .allMatch(task -> (task.work() instanceof Task.ByHand
                                        && state.hands()
                                                .heldAs(task.claimedBy())
                                                .isEmpty())
                                || task.attempt().filter(Task.Attempt::byCrew).isPresent());
    }

    private static boolean underWay(ShipState state) {
        return state.running() && !state.moderation().paused();
    }

    /** Carries out a command, or throws a {@link RefusedException}. */
    public static Transition apply(ShipState state, RuleCommand command) {
        if (betweenLegs(state)
                && (command instanceof CrewCommand.TakeStation
                        || command instanceof CrewCommand.TakeHand
                        || command instanceof CrewCommand.HandBack)) {
            ShipTransaction ship = new ShipTransaction(state);
            carryOut(ship, command);
            return ship.finish();
        }
        return change(state, ship -> carryOut(ship, command));
    }

    /** Whether the watch was a campaign's, and is over. Players can still change seats, since they keep them for the next leg. */
    public static boolean betweenLegs(ShipState state) {
        return !state.running() && state.scenario().script().leg() != null;
    }

    /** Applies a change, such as a command or an undo, or throws a {@link RefusedException}. */
    public static Transition change(ShipState state, ShipChange change) {
        ShipTransaction ship = new ShipTransaction(state);
        if (!state.running()) {
            throw ship.refusal("refused.over");
        }
        run(ship, change);
        StartedRepairs.step(ship);
        PowerRules.share(ship);
        WatchEnd.endIfDue(ship);
        return ship.finish();
    }

    /** Carries out a command in the middle of a step, as the AI crew do. */
    @Exhaustive(RuleCommand.class)
    public static void carryOut(ShipTransaction ship, RuleCommand command) {
        if (command instanceof RefitCommand refit) {
            RefitRules.apply(ship, refit);
        } else if (command instanceof PanelCommand panel) {
            Stations.rulesOf(panel.station()).apply(ship, panel);
        } else if (command instanceof CrewCommand crew) {
            CrewAssignments.apply(ship, crew);
        } else if (command instanceof HandCommand hand) {
            HandControls.apply(ship, hand);
        } else if (command instanceof GameMasterCommand master) {
            GameMasterControls.apply(ship, master);
        }
        runFollowUps(ship);
    }

    private static void step(ShipTransaction ship, Consumer<ShipTransaction> crew) {
        ship.update(state -> state.withNow(state.now() + ShipTime.STEP_MILLIS));
        RULES.forEach(rule -> run(ship, rule));
        if (ship.state().running()) {
            crew.accept(ship);
        }
    }

    private static void stepStations(ShipTransaction ship) {
        for (Station station : Station.values()) {
            run(ship, Stations.rulesOf(station)::step);
        }
    }

    private static void sampleIfDue(ShipTransaction ship) {
        if (ship.now() % ship.state().progress().timeline().everyMillis() == 0) {
            ship.sampleTimeline();
        }
    }

    private static ShipChange everySecond(ShipChange rule) {
        return ship -> {
            if (ship.now() % SECOND == 0) {
                rule.applyTo(ship);
            }
        };
    }

    private static void run(ShipTransaction ship, ShipChange rule) {
        rule.applyTo(ship);
        runFollowUps(ship);
    }

    @Exhaustive(FollowUp.class)
    private static void runFollowUps(ShipTransaction ship) {
        for (Optional<FollowUp> next = ship.nextFollowUp(); next.isPresent(); next = ship.nextFollowUp()) {
            if (next.get() instanceof FollowUp.StartIncident start) {
                Incidents.start(ship, start.plan());
            } else if (next.get() instanceof FollowUp.OrderDefence defence) {
                ThreatRules.orderDefence(ship, defence.threat());
            }
        }
    }
}
