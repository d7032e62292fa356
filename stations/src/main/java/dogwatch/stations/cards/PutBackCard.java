package dogwatch.stations.cards;

import dogwatch.sim.ship.model.commands.ShipCommand;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.widgets.Icon;
import java.util.function.Consumer;

/** The card that offers to put back the controls that were set for an order which is over. */
final class PutBackCard extends Card {
    PutBackCard(Look look, Consumer<ShipCommand> send) {
        super(look, "put-back-card", Icon.DIAMOND, send);
        showTitle(look.text("put_back.title"), Tone.CAUTION);
        add(choices, CardDetail.OPEN);
    }
}
