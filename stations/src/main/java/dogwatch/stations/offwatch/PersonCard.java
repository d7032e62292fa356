package dogwatch.stations.offwatch;

import dogwatch.sim.contract.Keys;
import dogwatch.sim.offwatch.model.Shipmate;
import dogwatch.styles.Look;
import dogwatch.styles.Tone;
import dogwatch.styles.art.Art;
import dogwatch.styles.input.LocalPlayer;
import dogwatch.styles.text.Texts;
import dogwatch.styles.widgets.Boxes;
import dogwatch.styles.widgets.Meter;
import dogwatch.styles.widgets.Type;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** The card that shows one player's credits, hunger, health and the effect of their meals. */
final class PersonCard extends VBox {
    private static final int SEGMENTS = 10;
    private static final double METER_WIDTH = 100;
    private static final double METER_HEIGHT = 10;
    private static final double COIN_ZOOM = 0.45;

    private final Look look;
    private final Label credits = Type.FIGURE.label("");
    private final Meter hunger = new Meter(SEGMENTS, METER_WIDTH, METER_HEIGHT);
    private final Meter health = new Meter(SEGMENTS, METER_WIDTH, METER_HEIGHT);
    private final Label hungerWords = Type.NOTE.label("");
    private final Label healthWords = Type.NOTE.label("");
    private final Label standing = Type.NOTE.paragraph("");

    PersonCard(Look look, LocalPlayer player) {
        super(2);
        this.look = look;
        setId("person-" + Keys.of(player));
        getStyleClass().addAll("card", "tight");
        credits.setGraphic(look.sprite(Art.of(PersonCard.class, "credit").zoomed(COIN_ZOOM)));
        Label tag = Tone.of(player).on(Boxes.styled(new Label(look.texts().name("player", player)), "chip", "badge"));
        getChildren()
                .addAll(
                        Boxes.row(Boxes.GAP, Boxes.unsqueezed(tag), Boxes.spring(), credits),
                        Boxes.row(Boxes.GAP, hungerWords, Boxes.spring(), hunger),
                        Boxes.row(Boxes.GAP, healthWords, Boxes.spring(), health),
                        standing);
    }

    void show(Shipmate person) {
        credits.setText(look.text("deck.credits", person.credits()));
        hungerWords.setText(
                look.text(person.famished() ? "deck.famished" : "deck.hunger", Math.round(person.hunger())));
        (person.famished() ? Tone.DANGER : Tone.CAUTION).on(hunger).showing(person.hunger() / Shipmate.FULL);
        healthWords.setText(look.text("deck.health", Math.round(person.health())));
        Tone.ofHealth(person.health()).on(health).showing(person.health() / Shipmate.FULL);
        standing.setText(look.text(
                person.relief() > 0 ? "deck.standing.fed" : "deck.standing",
                person.charisma(),
                Texts.percent(person.relief())));
    }
}
