package dogwatch.sim.ship.rules.decisions;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.scenario.PriceText;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.outcomes.Effects;
import dogwatch.sim.ship.rules.outcomes.TaskOutcomes;
import dogwatch.sim.ship.rules.tasks.TaskAdmission;
import dogwatch.sim.ship.rules.tasks.Tasks;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Switches a task between its cures. */
public final class CureChoices {
    private CureChoices() {}

    public static void choose(ShipTransaction ship, String taskId, String cureId) {
        Task task = Tasks.open(ship.state(), taskId);
        Option cure = unlocked(ship.state(), task.plan().terms().cures(), cureId);
        boolean inForce = task.plan().cureInForce().filter(cure::equals).isPresent();
        if (inForce && !cure.instant()) {
            // Confirming the cure that is already in force keeps the work that has been done on it.
            ship.put(task.withPlan(task.plan().using(cure)));
            return;
        } else if (task.attempt().isPresent() || task.work() instanceof Task.Claimed) {
            throw ship.refusal("refused.task_taken", task.plan().title(), String.valueOf(task.claimedBy()));
        }
        Task switched = task.released().withPlan(task.plan().using(cure));
        ship.put(switched);
        if (cure.dropsTheTask()) {
            TaskAdmission.withdraw(ship, switched);
            new Effects(ship, task.plan().title()).run(cure.outcomes());
        } else if (cure.instant()) {
            TaskOutcomes.meetOrder(ship, switched);
        }
    }

    /** Returns why the option cannot be taken now, or empty if it can. */
    public static Optional<Message> lock(ShipState ship, Option option) {
        return option.when().stream()
                .filter(condition -> !ship.meets(condition))
                .findFirst()
                .map(condition -> Message.of("refused.locked", PriceText.ofNeed(condition)));
    }

    /** Returns the option of that id, and refuses if there is none or it is locked. */
    static Option unlocked(ShipState ship, List<Option> options, String id) {
        Option option = options.stream()
                .filter(each -> each.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new RefusedException(
                        RefusedException.Reason.VALUE,
                        options.isEmpty()
                                ? Message.of("refused.no_cures")
                                : Message.of(
                                        "refused.no_option",
                                        id,
                                        options.stream().map(Option::id).collect(Collectors.joining(", ")))));
        lock(ship, option).ifPresent(why -> {
            throw new RefusedException(why);
        });
        return option;
    }
}
