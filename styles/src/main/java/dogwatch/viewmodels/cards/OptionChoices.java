package dogwatch.viewmodels.cards;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.scenario.Option;
import dogwatch.sim.scenario.Order;
import dogwatch.sim.scenario.PriceText;
import dogwatch.sim.ship.model.Decision;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.commands.CrewCommand;
import dogwatch.sim.ship.rules.decisions.CureChoices;
import dogwatch.sim.ship.rules.outcomes.GoalObstacles;
import dogwatch.styles.text.Texts;
import java.util.List;
import java.util.Optional;

/** Turns a task's cures and a decision's options into the rows of a card. */
public final class OptionChoices {
    private OptionChoices() {}

    /** Returns a task's cures. A cure that is the only way to do the task is left out, as the card itself shows it. */
    static List<Choice> of(Task task, ShipState ship, Texts texts) {
        List<Option> cures = task.plan().terms().cures();
        Optional<Option> inForce = task.plan().cureInForce().filter(cure -> !cure.instant());
        return cures.stream()
                .filter(cure -> hasSeveralCures(task) || !inForce.equals(Optional.of(cure)))
                .map(cure -> {
                    boolean chosen = inForce.equals(Optional.of(cure));
                    return new Choice(
                            "cure-" + task.id() + "-" + cure.id(),
                            texts.get(cure.text()),
                            cure.dropsTheTask() && cure.price().equals(PriceText.of(Order.NO_GOALS, List.of()))
                                    ? ""
                                    : texts.get(cure.price()),
                            chosen ? "" : taken(task, texts).orElseGet(() -> lock(cure, ship, texts)),
                            chosen,
                            "",
                            new CrewCommand.ChooseCure(task.id(), cure.id()));
                })
                .toList();
    }

    public static boolean hasSeveralCures(Task task) {
        return task.plan().terms().cures().stream()
                        .filter(cure -> !cure.dropsTheTask())
                        .count()
                > 1;
    }

    static List<Choice> of(Decision decision, ShipState ship, String player, Texts texts) {
        return decision.plan().options().stream()
                .map(option -> {
                    List<String> voters = decision.votes().stream()
                            .filter(vote -> vote.option().equals(option.id()))
                            .map(Decision.Vote::player)
                            .toList();
                    return new Choice(
                            "answer-" + decision.id() + "-" + option.id(),
                            texts.get(option.text()),
                            texts.get(option.price()),
                            lock(option, ship, texts),
                            voters.contains(player),
                            voters.isEmpty()
                                    ? ""
                                    : texts.get("decision.votes", voters.size(), String.join(", ", voters)),
                            new CrewCommand.Decide(decision.id(), option.id(), player));
                })
                .toList();
    }

    private static Optional<String> taken(Task task, Texts texts) {
        if (task.work() instanceof Task.Claimed) {
            return Optional.of(texts.get("task.claimed", String.valueOf(task.claimedBy())));
        }
        return task.attempt().map(attempt -> texts.get("task.playing_it"));
    }

    private static String lock(Option option, ShipState ship, Texts texts) {
        return CureChoices.lock(ship, option)
                .or(() -> GoalObstacles.of(ship, Lists.without(option.goals(), ship::meets))
                        .map(why -> Message.of("task.impossible", why)))
                .map(texts::get)
                .orElse("");
    }
}
