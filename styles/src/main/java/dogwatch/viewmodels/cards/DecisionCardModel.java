package dogwatch.viewmodels.cards;

import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.DecisionPlan;
import dogwatch.sim.ship.model.Decision;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.rules.decisions.Decisions;
import dogwatch.styles.text.Texts;
import java.util.List;

/**
 * The texts of the card for a call or a fork.
 *
 * @param ifLeft the harm that the call's incident goes on doing; empty if it has none
 * @param turnout how many have voted; empty unless the crew vote
 * @param silence what happens if nobody answers
 */
public record DecisionCardModel(
        String title,
        Countdown countdown,
        String quote,
        String ifLeft,
        String turnout,
        List<Choice> answers,
        String silence) {
    private static final long URGENT_SECONDS = 10;

    public static DecisionCardModel of(Decision decision, ShipState anySeat, String player, Texts texts) {
        // Whoever answers does so for Command, so the locks are judged by what Command knows.
        ShipState ship = anySeat.seenFrom(Station.COMMAND);
        DecisionPlan plan = decision.plan();
        Long expiresAt = decision.expiresAt();
        boolean voted = decision.votes().stream().anyMatch(vote -> vote.player().equals(player));
        return new DecisionCardModel(
                decision.fork()
                        ? texts.get("decision.fork")
                        : texts.get(plan.speaker().name()),
                expiresAt == null
                        ? Countdown.NONE
                        : Countdown.of(decision.openedAt(), expiresAt, ship.now(), URGENT_SECONDS),
                texts.get("decision.quote", plan.text()),
                TaskStakes.ifLeft(plan.incidentId(), ship, texts),
                Decisions.byVote(ship)
                        ? texts.get(
                                voted ? "decision.voted" : "decision.vote",
                                decision.votes().size(),
                                ship.players())
                        : "",
                OptionChoices.of(decision, ship, player, texts),
                texts.get(
                        Decisions.byVote(ship) ? "decision.default.vote" : "decision.default",
                        plan.option(plan.defaultOption()).orElseThrow().text()));
    }
}
