package dogwatch.sim.ship.rules.tasks;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Repair;
import dogwatch.sim.contract.RepairGame;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.scenario.TaskTerms;
import dogwatch.sim.ship.model.Pacing;
import dogwatch.sim.ship.model.ShipState;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Makes the task for a repair, and picks its game from those that suit it. */
public final class RepairTasks {

    /** The start of the entry that each game leaves in {@link Pacing#used} when it is dealt. */
    public static final String DEALT = "game~";

    /** The time limit, which is long enough to find a free crew member and do the job by hand at any difficulty. */
    private static final int SECONDS = 150;

    private static final double COST = 5;

    private RepairTasks() {}

    /** Returns the repair as a task that restores {@code gain} health. If no game suits it, it is done by hand. */
    public static TaskPlan plan(ShipState ship, Repair repair, String id, Message cause, int difficulty, double gain) {
        SystemId system = repair.system();
        Message title = Message.of("task.master", Message.name("system", system));
        return withFreshGame(
                ship,
                TaskPlan.of(id, title, cause, system.station())
                        .withSystem(system)
                        .withTimeLimit(SECONDS)
                        .withMinigameDifficulty(Difficulty.nearest(difficulty))
                        .withOnSuccess(List.of(new Effect.AdjustValue(system, gain)))
                        .costing(new Effect.AdjustValue(system, -COST))
                        .withTerms(TaskTerms.usual(system.station(), system).withRepair(repair)));
    }

    public static TaskPlan byHand(TaskPlan plan) {
        return plan.withMinigameId(null).withTerms(plan.terms().withRepair(null));
    }

    /**
     * Picks the game for a repair, and returns any other plan unchanged. It avoids games that are switched off, then the
     * station's last game, and then takes the one that the ship has been dealt least.
     */
    static TaskPlan withFreshGame(ShipState ship, TaskPlan plan) {
        Repair repair = plan.terms().repair();
        if (repair == null) {
            return plan;
        }
        List<RepairGame> suited = ship.repairGames().stream()
                .filter(game -> game.titleFor(repair).isPresent())
                .filter(game -> !game.needsPartner() || CrewGameTasks.mayBeDealt(ship, plan))
                .toList();
        String last = ship.post(plan.station()).lastGame();
        // The shuffle settles ties, so that every watch does not open with the same games.
        return new Rng(ship.seed())
                .split("game for " + plan.id()).shuffled(suited).stream()
                        .min(Comparator.comparing((RepairGame game) ->
                                        ship.moderation().disabledGames().contains(game.type()))
                                .thenComparing(game -> game.type().equals(last))
                                .thenComparingInt(game ->
                                        Collections.frequency(ship.pacing().used(), DEALT + game.type())))
                        .map(game -> playedAs(
                                plan, game.type(), game.titleFor(repair).orElseThrow()))
                        .orElse(plan);
    }

    private static TaskPlan playedAs(TaskPlan plan, String type, Message title) {
        List<Option> cures = plan.terms().cures();
        if (cures.isEmpty()) {
            return plan.withMinigameId(type).withTitle(title);
        }
        // A task with cures is named after the problem, and it is the first cure that is named after the game.
        Option first = cures.get(0);
        return plan.withMinigameId(type)
                .withTerms(plan.terms().withCures(Lists.replacing(cures, first::equals, first.withText(title))));
    }
}
