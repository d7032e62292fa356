package dogwatch.stations.cards;

import dogwatch.sim.contract.Station;
import dogwatch.sim.scenario.DecisionPlan;
import dogwatch.sim.ship.model.Decision;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.rules.decisions.Decisions;
import dogwatch.stations.portraits.Portraits;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Type;
import javafx.scene.control.Label;

/** The card for a call or a fork: who speaks, what they say, the answers, and what silence would mean. */
final class DecisionCard extends Card {
    private static final double PORTRAIT_SIZE = 72;
    private static final long URGENT_SECONDS = 10;

    private final Texts texts;
    private final Label words = Type.NOTE.paragraph("", Tone.TEXT);
    private final Label ifLeft = note(Tone.DANGER);
    private final Label turnout = note(Tone.INFO);
    private final Label silence = note(Tone.MUTED);

    DecisionCard(Look look, Decision first, CardActions actions) {
        super(look, "decision-" + first.id(), first.fork() ? Icon.DIAMOND : Icon.SOUND, actions::send);
        texts = look.texts();
        words.setPrefWidth(0);
        add(
                Boxes.row(
                        Boxes.GAP,
                        Portraits.of(look, actions.pictures(), first.plan().speaker(), PORTRAIT_SIZE),
                        Boxes.growing(words)),
                CardDetail.OPEN);
        add(ifLeft, CardDetail.OPEN);
        add(turnout, CardDetail.BRIEF);
        add(choices, CardDetail.OPEN);
        add(silence, CardDetail.BRIEF);
    }

    void show(Decision decision, ShipState ship, String player) {
        DecisionPlan plan = decision.plan();
        Long expiresAt = decision.expiresAt();
        showTitle(
                decision.fork()
                        ? texts.get("decision.fork")
                        : texts.get(plan.speaker().name()),
                Tone.of(Station.COMMAND));
        showTime(
                expiresAt == null
                        ? Countdown.NONE
                        : Countdown.of(decision.openedAt(), expiresAt, ship.now(), URGENT_SECONDS));
        words.setText(texts.get("decision.quote", plan.text()));
        say(ifLeft, TaskStakes.ifLeft(plan.incidentId(), ship, texts));
        boolean voted = decision.votes().stream().anyMatch(vote -> vote.player().equals(player));
        say(
                turnout,
                Decisions.byVote(ship)
                        ? texts.get(
                                voted ? "decision.voted" : "decision.vote",
                                decision.votes().size(),
                                ship.players())
                        : "");
        showChoices(OptionChoices.of(decision, ship, player, texts));
        say(
                silence,
                texts.get(
                        Decisions.byVote(ship) ? "decision.default.vote" : "decision.default",
                        plan.option(plan.defaultOption()).orElseThrow().text()));
    }
}
