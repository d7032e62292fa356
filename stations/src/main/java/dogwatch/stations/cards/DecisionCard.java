package dogwatch.stations.cards;

import dogwatch.sim.contract.Station;
import dogwatch.sim.ship.model.Decision;
import dogwatch.stations.portraits.Portraits;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Icon;
import dogwatch.styles.widgets.Type;
import dogwatch.viewmodels.cards.DecisionCardModel;
import javafx.scene.control.Label;

/** The card for a call or a fork: who speaks, what they say, the answers, and what silence would mean. */
final class DecisionCard extends Card {
    private static final double PORTRAIT_SIZE = 72;

    private final Label words = Type.NOTE.paragraph("", Tone.TEXT);
    private final Label ifLeft = note(Tone.DANGER);
    private final Label turnout = note(Tone.INFO);
    private final Label silence = note(Tone.MUTED);

    DecisionCard(Look look, Decision first, CardActions actions) {
        super(look, "decision-" + first.id(), first.fork() ? Icon.DIAMOND : Icon.SOUND, actions::send);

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

    void show(DecisionCardModel model) {
        showTitle(model.title(), Tone.of(Station.COMMAND));
        showTime(model.countdown());
        words.setText(model.quote());
        say(ifLeft, model.ifLeft());
        say(turnout, model.turnout());
        showChoices(model.answers());
        say(silence, model.silence());
    }
}
