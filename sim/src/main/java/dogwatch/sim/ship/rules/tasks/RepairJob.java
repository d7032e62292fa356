package dogwatch.sim.ship.rules.tasks;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.scenario.TaskTerms;
import java.util.List;

/** The repairs that are played as games. Each has two games, so that no station gets the same one twice running. */
public enum RepairJob {
    REACTOR(SystemId.REACTOR, Games.COOLANT, Games.SIGNAL),
    POWER_GRID(SystemId.POWER_GRID, Games.WIRE, Games.COOLANT),
    COOLANT(SystemId.COOLANT, Games.COOLANT, Games.SEAL),
    ENGINES(SystemId.ENGINES, Games.COOLANT, Games.WIRE),
    SHIELDS(SystemId.SHIELDS, Games.WIRE, Games.SIGNAL),
    SENSORS(SystemId.SENSORS, Games.SIGNAL, Games.WIRE),
    COMMS(SystemId.COMMS, Games.SIGNAL, Games.WIRE),
    LIFE_SUPPORT(SystemId.LIFE_SUPPORT, Games.COOLANT, Games.SEAL),
    HULL(SystemId.HULL, Games.SEAL, Games.WIRE),
    JAMMER(SystemId.COMMS, Games.SIGNAL, Games.WIRE),
    COMPUTER(SystemId.SENSORS, Games.WIRE, Games.SIGNAL),
    BREACH(SystemId.HULL, Games.SEAL, Games.WIRE),
    HELM(SystemId.ENGINES, Games.WIRE, Games.COOLANT),
    NAVIGATION(SystemId.SENSORS, Games.SIGNAL, Games.WIRE);

    /** The time limit, which is long enough to find a free crew member and do the job by hand at any difficulty. */
    private static final int SECONDS = 150;

    private static final double COST = 5;

    private final SystemId system;
    private final String game;
    private final String otherGame;

    RepairJob(SystemId system, String game, String otherGame) {
        this.system = system;
        this.game = game;
        this.otherGame = otherGame;
    }

    /** The type keys of the station games. */
    private static final class Games {
        static final String WIRE = "wire_reroute";
        static final String SIGNAL = "signal_tuning";
        static final String COOLANT = "coolant_balance";
        static final String SEAL = "pressure_seal";
    }

    public static RepairJob of(SystemId system) {
        return valueOf(system.name());
    }

    /** Returns this job as a task that restores {@code gain} health. */
    public TaskPlan plan(String id, Message cause, int difficulty, double gain) {
        TaskTerms terms = TaskTerms.usual(system.station(), system)
                .withAlternative(new TaskTerms.Variant(otherGame, title(otherGame)));
        return TaskPlan.of(id, title(game), cause, system.station())
                .withSystem(system)
                .withTimeLimit(SECONDS)
                .withMinigameId(game)
                .withMinigameDifficulty(Difficulty.nearest(difficulty))
                .withOnSuccess(List.of(new Effect.AdjustValue(system, gain)))
                .costing(new Effect.AdjustValue(system, -COST))
                .withTerms(terms);
    }

    private Message title(String type) {
        return Message.of("repair." + Keys.of(this) + "." + type);
    }
}
