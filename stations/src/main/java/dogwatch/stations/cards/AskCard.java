package dogwatch.stations.cards;

import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Icon;
import dogwatch.viewmodels.cards.AskModel;
import java.util.function.Consumer;
import javafx.scene.control.Label;

/** The card that offers the requests which would help this station now. */
final class AskCard extends Card {
    private final Label asked = note(Tone.INFO);

    AskCard(Look look, Consumer<ShipCommand> send) {
        super(look, "ask-card", Icon.SOUND, send);
        showTitle(look.text("ask.title"), Tone.MUTED);
        add(choices, CardDetail.OPEN);
        add(asked, CardDetail.BRIEF);
    }

    void show(AskModel model) {
        showChoices(model.offers());
        say(asked, String.join("\n", model.asked()));
    }
}
