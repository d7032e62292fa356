package dogwatch.viewmodels.cards;

import dogwatch.sim.contract.Outcome;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.scenario.TaskTerms;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.rules.incidents.IncidentCost;
import dogwatch.sim.ship.rules.outcomes.TaskOutcomes;
import dogwatch.styles.text.Texts;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The lines of a task's card that say what doing it, failing it and ignoring it would each do. */
public record TaskStakes(Task task, ShipState ship, boolean playable, Texts texts, StakesText stakesText) {
    /** Returns the reward. It is empty for an order, and where the cures' rows give it. */
    String win() {
        return plan().order().isPresent() || OptionChoices.hasSeveralCures(task)
                ? ""
                : texts.get(
                        playable ? "task.win" : "task.done",
                        stakesText.inBrief(TaskOutcomes.preview(ship, plan(), Outcome.SUCCESS)));
    }

    /** Returns what a lost game would cost, and what letting the time run out would. */
    String lose() {
        List<ShipEvent> expiry = TaskOutcomes.previewExpiry(ship, plan());
        boolean costsToIgnore = task.expiresAt() != null && (plan().order().isEmpty() || !expiry.isEmpty());
        String ignored = costsToIgnore ? texts.get("task.ignored", cost(expiry)) : "";
        if (!playable) {
            return ignored;
        }
        String lost = cost(TaskOutcomes.preview(ship, plan(), Outcome.FAILURE));
        if (costsToIgnore && lost.equals(cost(expiry))) {
            return texts.get("task.lose_or_ignore", lost);
        }
        return (texts.get("task.lose", lost) + "\n" + ignored).strip();
    }

    /** Returns the harm that an incident goes on doing, or nothing if there is no such incident at work. */
    static String ifLeft(@Nullable String incidentId, ShipState ship, Texts texts) {
        return Optional.ofNullable(incidentId)
                .flatMap(id -> IncidentCost.of(ship, id))
                .map(cost -> texts.get("task.incident", cost))
                .orElse("");
    }

    private String cost(List<ShipEvent> events) {
        boolean harmless = events.stream().noneMatch(StakesText::changesShip);
        if (plan().terms().returns()) {
            return harmless
                    ? texts.get("task.only_comes_back")
                    : texts.get("task.comes_back", stakesText.inBrief(events));
        }
        return harmless && plan().terms().urgency() == TaskTerms.Urgency.VOLUNTARY
                ? texts.get("task.part_spent")
                : stakesText.inBrief(events);
    }

    private TaskPlan plan() {
        return task.plan();
    }
}
