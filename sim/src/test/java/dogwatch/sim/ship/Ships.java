package dogwatch.sim.ship;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.contract.MiniGameResult;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.RepairGame;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.SideEffect;
import dogwatch.sim.contract.Station;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemState;
import dogwatch.sim.contract.Venue;
import dogwatch.sim.engine.GameRegistry;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.scenario.DirectorPlan;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.IncidentPlan;
import dogwatch.sim.scenario.Posture;
import dogwatch.sim.scenario.Scenario;
import dogwatch.sim.scenario.Script;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.scenario.TaskStatus;
import dogwatch.sim.scenario.TaskTerms;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Transition;
import dogwatch.sim.ship.model.WatchDifficulty;
import dogwatch.sim.ship.model.commands.GameMasterCommand;
import dogwatch.sim.ship.model.commands.RuleCommand;
import dogwatch.sim.ship.rules.ShipChange;
import dogwatch.sim.ship.rules.outcomes.TaskAttempts;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Small ships for tests. */
public final class Ships {
    static final MiniGameDefinition GAME = new MiniGameDefinition(
            "game",
            "Game",
            "",
            Venue.ENGINEERING,
            new MiniGameDefinition.DifficultyParams(45, -5, ""),
            new MiniGameDefinition.Outcomes("", "", ""));
    static final Effect DENT = new Effect.AdjustValue(SystemId.HULL, -10);
    static final Effect SCRATCH = new Effect.AdjustValue(SystemId.HULL, -1);

    public static final List<RepairGame> REPAIR_GAMES =
            GameRegistry.load(Ships.class.getClassLoader()).repairGames();

    private Ships() {}

    /** Played at difficulty 3, about the coolant, and gone after 120 s. Failing dents the hull; expiring scratches it. */
    public static TaskPlan plan(String id, Effect... onSuccess) {
        return new TaskPlan(
                id,
                Message.literal(id),
                Message.literal(""),
                Station.ENGINEERING,
                SystemId.COOLANT,
                null,
                120,
                GAME.type(),
                3,
                List.of(onSuccess),
                List.of(DENT),
                List.of(SCRATCH),
                TaskTerms.usual(Station.ENGINEERING, SystemId.COOLANT));
    }

    public static Incident incident(Incident.Type type, Incident.Severity severity) {
        return new Incident(Keys.of(type), Message.literal(Keys.of(type)), type, severity, Incident.Status.ACTIVE);
    }

    private static IncidentPlan inert(Incident incident) {
        return IncidentPlan.of(incident.type(), incident.severity())
                .withId(incident.id())
                .withName(incident.name())
                .withLive(false);
    }

    /** A whole ship on a ten-minute watch in which nothing is planned. */
    public static ShipState calm() {
        return begin(Posture.GREEN, List.of(), List.of());
    }

    /** A calm ship with a director. */
    public static ShipState directed(double intensity, long seed) {
        Scenario calm = calm().scenario();
        Script script = calm.script().withDirector(new DirectorPlan(intensity, 0, 3, DirectorPlan.ALL_INCIDENTS, true));
        return ShipSimulation.begin(
                        new Scenario(
                                "Test",
                                "",
                                600,
                                Posture.GREEN,
                                0,
                                calm.systems(),
                                List.of(),
                                List.of(),
                                List.of(),
                                script),
                        seed,
                        WatchDifficulty.NORMAL,
                        REPAIR_GAMES)
                .state();
    }

    public static ShipState after(ShipState ship, double seconds) {
        return ShipSimulation.advance(ship, ShipTime.millis(seconds)).state();
    }

    public static ShipState doing(ShipState ship, RuleCommand... commands) {
        ShipState next = ship;
        for (RuleCommand command : commands) {
            next = ShipSimulation.apply(next, command).state();
        }
        return next;
    }

    public static RuleCommand incident(Incident.Type type, Compartment room, boolean warned) {
        return new GameMasterCommand.StartIncident(type, Incident.Severity.MODERATE, room, warned);
    }

    /** A ten-minute watch in which the opening effects have just run. */
    public static ShipState begin(Posture posture, List<Incident> incidents, List<TaskPlan> plans, Effect... opening) {
        List<SystemState> systems = Stream.of(SystemId.values())
                .map(id -> SystemState.of(id, 100, false))
                .toList();
        List<Effect> effects = new ArrayList<>(List.of(opening));
        incidents.forEach(incident -> effects.add(new Effect.SpawnIncident(incident.id())));
        Scenario scenario = new Scenario(
                "Test",
                "",
                600,
                posture,
                0,
                systems,
                incidents.stream().map(Ships::inert).toList(),
                plans,
                List.of(new Scenario.Event("start", 0, null, effects, null)),
                Script.blank());
        return ShipSimulation.begin(scenario, 1, WatchDifficulty.NORMAL, REPAIR_GAMES)
                .state();
    }

    /** One task, "job", with the coolant at 40. */
    public static ShipState withJob(Effect... onSuccess) {
        return begin(
                Posture.GREEN,
                List.of(incident(Incident.Type.FIRE, Incident.Severity.MAJOR)),
                List.of(plan("job", onSuccess), plan("spare")),
                new Effect.SetValue(SystemId.COOLANT, 40),
                new Effect.SpawnTask("job", 1));
    }

    public static ShipState playing(ShipState ship) {
        return TaskAttempts.beginAttempt(ship, "job", "attempt", "You", GAME).state();
    }

    public static Transition finish(ShipState ship, Outcome outcome, SideEffect... sideEffects) {
        return TaskAttempts.settle(
                playing(ship), "attempt", new MiniGameResult(outcome, 700, 1000, List.of(sideEffects)));
    }

    public static double health(ShipState ship, SystemId system) {
        return ship.system(system).value();
    }

    static TaskStatus job(ShipState ship) {
        return ship.task("job").orElseThrow().status();
    }

    public static ShipState doing(ShipState ship, ShipChange change) {
        return ShipSimulation.change(ship, change).state();
    }
}
